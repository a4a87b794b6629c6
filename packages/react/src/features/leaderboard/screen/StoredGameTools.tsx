import type { ReactElement } from 'react';
import { Button } from '../../../core/components/Button.tsx';
import { BIN_ICON } from '../../../core/components/icons.ts';
import { download } from '../../../shared/controls/files.ts';
import type { StoredGame } from '../client/outbox.ts';
import { useLeaderboardWords } from './use-words.ts';

/** The buttons under the replay of a game that only this browser has. */
export function StoredGameTools({
  game,
  onRemove,
}: {
  game: StoredGame;
  onRemove: () => void;
}): ReactElement {
  const { t } = useLeaderboardWords();
  const fileName = `kostky-${new Date(game.endedAt).toISOString().slice(0, 10)}.txt`;

  return (
    <>
      <Button
        onClick={(event) => download(event.currentTarget.ownerDocument, fileName, 'text/plain', game.replay)}
      >
        {t('leaderboard.download')}
      </Button>
      <Button icon={BIN_ICON} onClick={onRemove}>
        {t('leaderboard.removeGame')}
      </Button>
    </>
  );
}
