import { html } from 'hono/html';
import type { Html } from './page.ts';

/** Cells in board notation, with `/` between the rows. */
const PICTURES = {
  room: '..T......I./.TTT.OO..I./J....OO.ZI./JJJ.LSS.ZZ./GGG.LLS.GZG',
  duel: '....../.S..Z./SS..ZZ/SJ..LZ/JJ..LL',
};

export function picture(name: keyof typeof PICTURES): Html {
  const rows = PICTURES[name].split('/');
  const cells = rows.flatMap((row, y) =>
    [...row].map(
      (letter, x) =>
        letter !== '.' && html`<rect class="${letter}" x="${x}" y="${y}" width=".9" height=".9" rx=".16" />`,
    ),
  );
  return html`<svg class="picture" viewBox="0 0 ${rows[0]!.length} ${rows.length}" aria-hidden="true">
    ${cells}
  </svg>`;
}

const ICONS = {
  screen: 'M3 4h18v12H3zM8 20h8M12 16v4',
  play: 'M7 4v16l13-8z',
  history: 'M12 7v5l3 2M3 12a9 9 0 1 0 3-6.7L3 8m0-5v5h5',
};

export type IconName = keyof typeof ICONS;

/** Where room is short, the stylesheet leaves only the icon in sight. */
export const iconLink = (icon: IconName, label: string, href: string): Html =>
  html`<a class="button quiet" href="${href}">
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[icon]}" /></svg><span>${label}</span>
  </a>`;
