import { cleanUpAll } from '@kostky/runtime';
import type { Preferences, TetrisAddon, TetrisControls } from '../../../core.ts';
import {
  cellAt,
  fewestPresses,
  gameOptions,
  type GameState,
  type Piece,
  type Press,
} from '../../../engine.ts';
import { gameWindow } from '../../../shared/game/page.ts';
import { cellsOf } from '../parts/cells.ts';

/** What became of one piece. */
export interface JudgedPiece {
  piece: Piece;
  /** The game after its lock. */
  state: GameState;
  presses: number;
  /** Presses beyond the fewest; 0 for a tuck or a spin. */
  faults: number;
  fewest: Press[];
  /** It was moved or turned without a press, as by a gesture, so `presses` is too low. */
  isUncounted: boolean;
}

export const isTouchScreen = (addon: TetrisAddon): boolean =>
  !!gameWindow(addon).matchMedia?.('(pointer: coarse)').matches;

/** Whether the player has a key for the half turn, or on a touch screen a button. */
export const hasHalfTurn = (addon: TetrisAddon, { keys, padHalfTurn }: Preferences): boolean =>
  isTouchScreen(addon) ? !!padHalfTurn : keys.rotate180.length > 0;

const isUnderRoof = (before: GameState, piece: Piece): boolean =>
  cellsOf(piece).some(({ x, y }) =>
    Array.from({ length: y }, (_, above) => cellAt(before, x, above)).some(Boolean),
  );

/** Judges each piece that the player locks, until the cleanup. */
export function judgePieces(
  addon: TetrisAddon,
  { getState }: TetrisControls,
  allowsHalfTurn: () => boolean,
  onVerdict: (verdict: JudgedPiece) => void,
): () => void {
  /** The piece in play, from its first press. `before` has the board that it will land on. */
  let count: { before: GameState; presses: number } | undefined;
  /** Kinds of event that a press of this piece can explain, and whether there was another. */
  const explained = new Set<string>();
  let isUncounted = false;
  const isCountOf = (state: GameState, pieces: number): boolean =>
    count?.before.pieces === pieces && gameOptions(count.before) === gameOptions(state);

  return cleanUpAll(
    addon.onPress((move) => {
      const state = getState();
      if (state.status !== 'playing' || !/^(left|right|rotate)/.test(move)) return;
      if (!isCountOf(state, state.pieces)) count = { before: state, presses: 0 };
      count!.presses++;
      explained.add(move.startsWith('rotate') ? 'rotate' : 'shift');
    }),
    // A game that was taken back begins its piece anew.
    addon.subscribe(() => {
      const { pieces, elapsedMs } = getState();
      if (count && (pieces < count.before.pieces || elapsedMs < count.before.elapsedMs)) count = undefined;
    }),
    addon.onEvent((event, state, { driver }) => {
      if (event.type === 'hold') count = undefined;
      if (event.type === 'shift' || event.type === 'rotate') isUncounted ||= !explained.has(event.type);
      if (event.type !== 'lock' || driver !== 'player') return;
      const { piece, spin } = event;
      const { before = state, presses = 0 } = isCountOf(state, state.pieces - 1) ? count! : {};
      count = undefined;
      const fewest = fewestPresses(piece, { halfTurn: allowsHalfTurn(), rules: gameOptions(state).rules });
      const isJudged = spin === 'none' && !isUnderRoof(before, piece);
      const verdict = {
        piece,
        state,
        presses,
        fewest,
        isUncounted,
        faults: isJudged ? Math.max(0, presses - fewest.length) : 0,
      };
      explained.clear();
      isUncounted = false;
      onVerdict(verdict);
    }),
  );
}
