import type { ReactElement } from 'react';

const PATHS = {
  sun: 'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5 19 19M5 19l1.5-1.5M17.5 6.5 19 5',
  moon: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z',
  menu: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  pages: 'M4 6h16M4 12h16M4 18h16',
  classic: 'M3 6h18v6h-6v6H9v-6H3zM9 6v6h6V6',
  arcade: 'M12 3a3 3 0 1 0 0 6 3 3 0 0 0 0-6M12 9v7M4 16h16v4H4z',
  versus: 'M13 3 5 14h6l-1 7 9-11h-6z',
  party:
    'M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6M19 15a6 6 0 0 1 2.5 5',
  training: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8',
  leaderboard: 'M9 20V5h6v15M9 10H3v10h18v-7h-6',
  compact: 'M7 3h10v18H7zM11 17h2',
  viewer: 'M3 5h18v14H3zM10 9l5 3-5 3z',
  play: 'M8 5l11 7-11 7z',
  link: 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1',
  download: 'M12 4v11M7 10l5 5 5-5M5 20h14',
};

export function Icon({ name }: { name: keyof typeof PATHS }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
