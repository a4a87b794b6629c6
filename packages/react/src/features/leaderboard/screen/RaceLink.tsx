import type { ReactElement } from 'react';
import { useTetrisAddon } from '../../../core.ts';
import { Icon } from '../../../core/components/Icon.tsx';
import { RACE_ICON } from '../../../core/components/icons.ts';
import { gameWindow } from '../../../shared/game/page.ts';
import { useLeaderboardWords } from './use-words.ts';

export function RaceLink({ url, replay, name }: Record<'url' | 'replay' | 'name', string>): ReactElement {
  const { t } = useLeaderboardWords();
  const link = new URL(url, gameWindow(useTetrisAddon()).document.baseURI);
  link.searchParams.set('name', name);
  link.hash = replay;

  return (
    <a className="kostky-button" href={link.href}>
      <Icon path={RACE_ICON} />
      <span>{t('leaderboard.race')}</span>
    </a>
  );
}
