import type { Move } from '@kostky/rules';
import {
  CEILING,
  FLOOR,
  type Board,
  rowsToFall,
  shift,
  softDrop,
  turn,
  copyGame,
  type Game,
} from '@kostky/rules/internal';

/** A place that the piece can reach, and the last leg of the way there. */
export interface Route {
  readonly game: Game;
  readonly from: Route | null;
  readonly move: Move;
  readonly times: number;
}

/** A box is at most four rows high, and hangs at most two columns over the left wall. */
const BOX = 4;
const PLACES = (FLOOR - CEILING + BOX) * 64;
const placeOf = ({ rotation, x }: Game, y: number): number =>
  (y - CEILING + BOX) * 64 + rotation * 16 + x + 2;

const hasOverhang = ({ masks }: Board): boolean => masks.some((mask, row) => row && mask & ~masks[row - 1]!);

/**
 * Calls `visit` for each place where the active piece can land, with a shortest route to a hard drop into it.
 * The search makes the reducer's own moves, so it knows the kicks and the limits of any rules.
 */
export function searchLandings(start: Game, visit: (route: Route, y: number) => void): void {
  const { board } = start.position;
  /** The lowest row at which a box is still clear of the stack. */
  const airY = FLOOR - board.masks.length - BOX + 1;
  // From the open air, and with nothing to tuck under, a hard drop reaches every place.
  const descends = start.y > airY || hasOverhang(board);
  const reached = new Uint8Array(PLACES);
  const landed = new Uint8Array(PLACES);
  const routes: Route[] = [];

  function reach(game: Game, from: Route | null, move: Move, times = 1): void {
    // A move that locks the piece would leave the rest of the route to the next one.
    if (game.pieces !== start.pieces || reached[placeOf(game, game.y)]) return;
    reached[placeOf(game, game.y)] = 1;
    routes.push({ game, from, move, times });
  }

  reach(start, null, 'hardDrop', 0);
  for (const route of routes) {
    const { game } = route;
    const rows = rowsToFall(game);
    const landing = placeOf(game, game.y + rows);
    if (!landed[landing]) visit(route, game.y + rows);
    landed[landing] = 1;

    reach(turn(game, 1), route, 'rotateCw');
    reach(turn(game, 3), route, 'rotateCcw');
    reach(turn(game, 2), route, 'rotate180');
    reach(shift(game, -1), route, 'left');
    reach(shift(game, 1), route, 'right');
    if (descends && rows) {
      // All rows of open air are alike, so cross them in one leg.
      const times = Math.max(1, airY - game.y);
      const falling = copyGame(game, game.events);
      falling.y += times - 1;
      reach(softDrop(falling), route, 'softDrop', times);
    }
  }
}

export const movesOf = ({ from, move, times }: Route): Move[] =>
  from ? [...movesOf(from), ...Array<Move>(times).fill(move)] : [];
