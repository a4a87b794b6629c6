// Joins the search of columns to the real game, whose piece may have moved already and whose lock resets run out.
import { reduce, type Move } from '@kostky/rules';
import {
  hold,
  rowsToFall,
  shapeOf,
  shift,
  softDrop,
  turn,
  type Game,
  type Spin,
} from '@kostky/rules/internal';
import { rowOf } from '../columns.ts';
import { rotationAt, rowAt, spinAt, toPlace, xAt, type Place } from '../places.ts';
import { movesAlong, searchLandings, type Legs, type Reach, type Route } from '../search.ts';

/** One piece of a solution. */
export interface Step {
  holds: boolean;
  place: Place;
}

/** Whether two boxes of one kind of piece cover the same cells, as two rotations of I, S and Z can. */
function coversSame(kind: number, place: Place, rotation: number, x: number, row: number): boolean {
  const { cells } = shapeOf(kind, rotationAt(place));
  return shapeOf(kind, rotation).cells.every(
    (cell, index) =>
      x + cell.x === xAt(place) + cells[index]!.x && row - cell.y === rowAt(place) - cells[index]!.y,
  );
}

/** `findPlaces` for the piece in play, from where it is. */
export function placesInReach(game: Game, reach: Reach, places: Int32Array): number {
  let count = 0;
  searchLandings(
    game,
    ({ game: { rotation, x } }, y, spin) => void (places[count++] = toPlace(rotation, x, y, spin)),
    reach,
  );
  return count;
}

/** Moves as a person makes them: turns in the air unless `twists`, and soft drops to the end unless `stopsShort`. */
const plainLegs =
  (twists: boolean, stopsShort: boolean): Legs =>
  (route, reach) => {
    const { game } = route;
    if (twists || !route.descends) {
      reach(turn(game, 1), route, 'rotateCw');
      reach(turn(game, 3), route, 'rotateCcw');
    }
    reach(shift(game, -1), route, 'left');
    reach(shift(game, 1), route, 'right');
    const rows = Math.min(rowsToFall(game), stopsShort ? 1 : Infinity);
    let lowered = game;
    for (let row = 0; row < rows; row++) lowered = softDrop(lowered);
    if (rows) reach(lowered, route, 'softDrop', rows);
  };

/** From the easiest to follow. The shortest route of all often saves a move by a kick that nobody would think of. */
const styles = (): (Legs | undefined)[] => [
  plainLegs(false, false),
  plainLegs(false, true),
  plainLegs(true, false),
  undefined,
];

/** The plainest way to make a step and the game after it, if there is a way. */
export function makeStep(
  game: Game,
  { holds, place }: Step,
  reach: Reach,
): { moves: Move[]; next: Game } | undefined {
  const start = holds ? hold(game) : game;
  if (start.outcome) return undefined;
  const needed = reach.spins ? spinAt(place) : 'none';
  let moves: Move[] | undefined;
  function arrives(route: Route, y: number, spin: Spin): boolean {
    if (needed !== 'none' && spin !== needed) return false;
    if (!coversSame(start.kind, place, route.game.rotation, route.game.x, rowOf(y))) return false;
    moves = movesAlong({ holds, route });
    return true;
  }
  for (const legs of styles()) if (!moves) searchLandings(start, arrives, { ...reach, legs });
  return moves && { moves, next: moves.reduce((state, type) => reduce(state, { type }) as Game, game) };
}
