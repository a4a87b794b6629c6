import { pieceCells } from '@kostky/rules/internal';
import {
  activePiece,
  createReplay,
  formatBoard,
  gameOptions,
  heldPiece,
  incomingRows,
  nextPieces,
  type Action,
  type Piece,
} from '../../../engine.ts';
import type { Moment } from '../parts/moments.ts';

/** One moment of a game, to be played again. It is stored, so it only gains optional fields. */
export interface Exercise {
  /** A replay that ends where the piece appears. Nothing falls in it. */
  position: string;
  /** Where the piece went in the game. */
  own: Piece;
  better: Piece;
  /** Whether the better place is for the piece that hold brings out. */
  holds: boolean;
}

/** The most that one action brings. */
const MAX_GARBAGE = 40;

export function exerciseOf({ start, swapped, advice: { own, better } }: Moment): Exercise {
  const { rules, mode, goal, versus } = gameOptions(start);
  // With no preview, a player who held has seen one piece more.
  const coming = nextPieces(start).join('') || ((swapped && activePiece(swapped)?.type) ?? '');
  const setup = {
    board: formatBoard(start),
    queue: activePiece(start)!.type + coming,
    hold: heldPiece(start) ?? undefined,
    lines: goal?.lines || mode !== 'endless' ? Math.min(start.lines, 100_000) : 0,
  };
  const rows = Math.min(incomingRows(start), MAX_GARBAGE);
  const actions: Action[] = [
    { type: 'start' },
    ...(rows ? [{ type: 'garbage', rows, hole: 0 } as const] : []),
  ];
  // A goal replaces the mode's own, and a dig's board may by now have no garbage.
  const options = { rules, mode: goal ? 'endless' : mode, goal, versus, setup, gravity: false } as const;
  return {
    position: createReplay(options, actions),
    own: own.piece,
    better: better.piece,
    holds: better.holds,
  };
}

export const coverSameCells = (one: Piece, other: Piece): boolean =>
  JSON.stringify(pieceCells(one)) === JSON.stringify(pieceCells(other));
