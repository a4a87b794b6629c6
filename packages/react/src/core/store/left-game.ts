import type { Cleanup } from '@kostky/runtime';
import type { GameStore } from './state.ts';

/** A player who has steered this many pieces of a new game has gone on with it. Pieces that only fell do not count. */
const PIECES_TO_GO_ON = 10;

/** Keeps a game that the player left for a new one, so that a stray Restart can be taken back. */
export function watchLeftGame({ on, getState, actions }: GameStore): void {
  let stopCounting: Cleanup | undefined;

  function countPieces(): Cleanup {
    let steered = 0;
    let lastSteered = -1;
    const stop = on('action', ({ type }, { pieces, outcome }, { driver }) => {
      if (driver !== 'player') return;
      const piece = type === 'hardDrop' ? pieces - 1 : pieces;
      if (!/^(tick|start|pause|resume|garbage)$/.test(type) && piece !== lastSteered) {
        lastSteered = piece;
        steered++;
      }
      if (steered < PIECES_TO_GO_ON && outcome !== 'goal') return;
      stop();
      actions.set({ leftGame: null });
    });
    return stop;
  }

  on('end', ({ outcome, pieces }, play) => {
    const { game, leftGame } = getState();
    // A second stray Restart must not push the longer game out.
    if (outcome || game.pieces || (leftGame && leftGame.game.pieces > pieces)) return;
    stopCounting?.();
    stopCounting = countPieces();
    actions.set({ leftGame: play });
  });
}
