import type { ReactElement } from 'react';
import { Icon } from '../../addons/Icon.tsx';
import { RACE_ICON } from '../../addons/icons.ts';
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
      <Icon path={RACE_ICON} />
      <span>{t('leaderboard.race')}</span>
    </a>
  );
}
