import type { ReactElement } from 'react';
import { Icon } from '../../addons/Icon.tsx';
import { windowOf } from '../../addons/page.ts';
import { useTetrisAddon } from '../../core.ts';
import { useLeaderboardWords } from './use-words.ts';

export function RaceLink({ url, replay, name }: Record<'url' | 'replay' | 'name', string>): ReactElement {
  const { t } = useLeaderboardWords();
  const link = new URL(url, windowOf(useTetrisAddon()).document.baseURI);
  link.searchParams.set('name', name);
  link.hash = replay;

  return (
    <a className="kostky-button" href={link.href}>
      <Icon path="M5 21V4M5 5h14l-3 4 3 4H5" />
      <span>{t('leaderboard.race')}</span>
    </a>
  );
}
