import type { Move } from '@kostky/rules';
import {
  CEILING,
  FLOOR,
  type Board,
  hold,
  rowsToFall,
  spinOf,
  type Spin,
  shift,
  softDrop,
  T,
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
  /** Whether any leg is a soft drop. */
  readonly descends: boolean;
}

/** Where a piece is to lock. */
export interface Target {
  /** Whether it is for the piece that hold brings out. */
  readonly holds: boolean;
  /** The way there from where the piece was when it was chosen. */
  readonly route: Route;
  readonly y: number;
  readonly spin: Spin;
}

/** Offers, through `reach`, the legs that may follow a route. */
export type Legs = (
  route: Route,
  reach: (game: Game, from: Route, move: Move, times?: number) => void,
) => void;

/** What a search may do, and must find. */
export interface Reach {
  /** Takes the place of the game's single moves. */
  readonly legs?: Legs;
  /** Whether it may use the half turn, where the rules have one. @default true */
  readonly halfTurn?: boolean;
  /** Whether every spin is wanted, also one into a place that a hard drop reaches. @default with `versus` */
  readonly spins?: boolean;
}

/** A box is at most four rows high, and hangs at most two columns over the left wall. */
const BOX = 4;
const PLACES = (FLOOR - CEILING + BOX) * 64;
const placeOf = ({ rotation, x }: Game, y: number): number =>
  (y - CEILING + BOX) * 64 + rotation * 16 + x + 2;

/** One bit for each spin, since a place that is entered by a turn scores differently. */
const SPIN_BITS: Record<Spin, number> = { none: 1, mini: 2, full: 4 };

const spinIfResting = (game: Game): Spin => {
  const spin = spinOf(game);
  return spin === 'none' || rowsToFall(game) ? 'none' : spin;
};

const hasOverhang = ({ masks }: Board): boolean => masks.some((mask, row) => row && mask & ~masks[row - 1]!);

/**
 * Calls `visit` for each place where the active piece can land, and each spin there, with a shortest route to a hard drop into it.
 * The search makes the reducer's own moves, so it knows the kicks and the limits of any rules.
 * It stops when `visit` returns `true`. `legs` replaces the single moves from which routes are made.
 */
export function searchLandings(
  start: Game,
  visit: (route: Route, y: number, spin: Spin) => boolean | void,
  { legs, halfTurn = true, spins = start.position.options.versus }: Reach = {},
): void {
  const { board } = start.position;
  /** The lowest row at which a box is still clear of the stack. */
  const airY = FLOOR - board.masks.length - BOX + 1;
  // From the open air, and with nothing to tuck under, a hard drop reaches every place, though not every spin.
  const descends = start.y > airY || hasOverhang(board) || (start.kind === T && spins);
  const reached = new Uint8Array(PLACES);
  const landed = new Uint8Array(PLACES);
  const routes: Route[] = [];

  function reach(game: Game, from: Route | null, move: Move, times = 1): void {
    // A move that locks the piece would leave the rest of the route to the next one.
    if (game.pieces !== start.pieces || game.outcome) return;
    const place = placeOf(game, game.y);
    const spinBit = SPIN_BITS[spinIfResting(game)];
    if (reached[place]! & spinBit) return;
    reached[place]! |= spinBit;
    routes.push({ game, from, move, times, descends: move === 'softDrop' || from?.descends === true });
  }

  reach(start, null, 'hardDrop', 0);
  for (const route of routes) {
    const { game } = route;
    const rows = rowsToFall(game);
    const landing = placeOf(game, game.y + rows);
    const spin = rows ? 'none' : spinOf(game);
    if (!(landed[landing]! & SPIN_BITS[spin]) && visit(route, game.y + rows, spin) === true) return;
    landed[landing]! |= SPIN_BITS[spin];

    if (legs) {
      legs(route, reach);
      continue;
    }
    reach(turn(game, 1), route, 'rotateCw');
    reach(turn(game, 3), route, 'rotateCcw');
    if (halfTurn) reach(turn(game, 2), route, 'rotate180');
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

const movesOf = ({ from, move, times }: Route): Move[] =>
  from ? [...movesOf(from), ...Array<Move>(times).fill(move)] : [];

export const movesAlong = ({ holds, route }: Pick<Target, 'holds' | 'route'>): Move[] => [
  ...(holds ? (['hold'] as const) : []),
  ...movesOf(route),
  'hardDrop',
];

/** The game after a hold, if one can be made and the player can see what it would bring. */
export function afterHold(game: Game): Game | undefined {
  const { held, options } = game.position;
  const swapped = held >= 0 || options.rules.previews ? hold(game) : game;
  return swapped === game || swapped.outcome ? undefined : swapped;
}

/** The shortest way from where the piece is to a lock at the target, if there still is one. */
export function movesTo(game: Game, target: Target): Move[] | undefined {
  const holds = target.holds && !game.position.holdUsed;
  const start = holds ? afterHold(game) : game;
  if (!start) return undefined;
  const { rotation, x } = target.route.game;
  let moves: Move[] | undefined;
  searchLandings(start, (route, y, spin) => {
    if (route.game.rotation !== rotation || route.game.x !== x || y !== target.y || spin !== target.spin)
      return false;
    moves = movesAlong({ holds, route });
    return true;
  });
  return moves;
}
