import { createGame, reduce, type GameOptions, type Piece } from '@kostky/rules';
import { PIECE_TYPES, shapeOf, shift, turn, type Game, type Shape } from '@kostky/rules/internal';
import { searchLandings, type Legs, type Route } from './search.ts';

/** One press of a key: a turn, a tap to the side, or a shift that is held until the wall. */
export type Press = 'rotateCw' | 'rotateCcw' | 'rotate180' | 'left' | 'right' | 'wallLeft' | 'wallRight';

const SIDES = [
  ['left', -1],
  ['right', 1],
] as const;

/** The same text for all placements that cover the same cells once they have landed. */
const footprint = ({ cells, top }: Shape, x: number): string =>
  cells.map((cell) => `${x + cell.x},${cell.y - top}`).join(' ');

/** Shifts come first, so that of two equal ways the one that can be charged before the spawn wins. */
const presses =
  (halfTurn: boolean): Legs =>
  (route, reach) => {
    for (const [move, dx] of SIDES) {
      let game = shift(route.game, dx);
      reach(game, route, move);
      let times = 1;
      for (let next = shift(game, dx); next !== game; next = shift(game, dx), times++) game = next;
      reach(game, route, move, times);
    }
    reach(turn(route.game, 1), route, 'rotateCw');
    reach(turn(route.game, 3), route, 'rotateCcw');
    if (halfTurn) reach(turn(route.game, 2), route, 'rotate180');
  };

function pressesAlong({ from, move, times }: Route): Press[] {
  if (!from) return [];
  return [...pressesAlong(from), times === 1 ? (move as Press) : move === 'left' ? 'wallLeft' : 'wallRight'];
}

/**
 * A shortest list of presses that brings a new piece over the columns of `piece`, in its pose, on an empty board.
 * The drop is free, and `piece.y` does not matter. `halfTurn` defaults to `true`, and `rules` to `'modern'`.
 * @throws If the piece is not within the walls.
 */
export function fewestPresses(
  piece: Piece,
  { halfTurn = true, rules = 'modern' }: { halfTurn?: boolean; rules?: GameOptions['rules'] } = {},
): Press[] {
  const kind = PIECE_TYPES.indexOf(piece?.type);
  const isPiece = kind >= 0 && [0, 1, 2, 3].includes(piece.rotation);
  let found: Press[] | undefined;
  if (isPiece) {
    const wanted = footprint(shapeOf(kind, piece.rotation), piece.x);
    const start = reduce(createGame({ rules, setup: { queue: piece.type } }), { type: 'start' }) as Game;
    const visit = (route: Route): boolean => {
      if (footprint(shapeOf(kind, route.game.rotation), route.game.x) === wanted) found = pressesAlong(route);
      return !!found;
    };
    searchLandings(start, visit, { legs: presses(halfTurn) });
  }
  if (found) return found;
  throw new Error(
    `kostky: fewestPresses needs a piece within the walls, such as { type: 'T', rotation: 0, x: 3, y: 0 }, not ${JSON.stringify(piece)}.`,
  );
}
