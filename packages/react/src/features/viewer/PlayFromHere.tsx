import type { ReactElement } from 'react';
import { useTetrisControls, useTetrisMessages } from '../../core.ts';
import { Button } from '../../core/components/Button.tsx';
import { activePiece, formatBoard, heldPiece, nextPieces, type GameState, type Setup } from '../../engine.ts';
import { VIEWER_WORDS } from './words.ts';

/** What the player could see. The piece in play goes back to the top. */
function setupFrom(state: GameState): Setup {
  const hold = heldPiece(state);
  return {
    board: formatBoard(state).replace(/^(\.{10}\n?)+/, ''),
    queue: (activePiece(state)?.type ?? '') + nextPieces(state).join(''),
    ...(hold && { hold }),
  };
}

export function PlayFromHere({ onPlay }: { onPlay: (setup: Setup) => void }): ReactElement {
  const { getState } = useTetrisControls();
  const { t } = useTetrisMessages(VIEWER_WORDS);
  return (
    <Button className="kostky-play-from-here" onClick={() => onPlay(setupFrom(getState()))}>
      {t('replay.playFromHere')}
    </Button>
  );
}
