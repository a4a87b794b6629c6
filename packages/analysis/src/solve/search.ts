// Tries the pieces in every order that hold allows and in every place, depth first.
import type { Move } from '@kostky/rules';
import { shapeOf, WIDTH, type Game, type Shape } from '@kostky/rules/internal';
import { addPiece, copyColumns, fullRowsOf, removeRows, toColumns, type Columns } from '../columns.ts';
import { findPlaces, MAX_PLACES, rotationAt, rowAt, spinAt, xAt } from '../places.ts';
import { makeStep, placesInReach, type Step } from './route.ts';
import { createSupply, type Supply } from './supply.ts';
import { DONE, type Task } from './task.ts';

/** Positions between two pauses: about a tenth of a millisecond. */
const POSITIONS_A_STEP = 16;
/** Forgetting dead ends costs only time, and keeps a long search within some tens of megabytes. */
const MAX_DEAD_ENDS = 500_000;

/** A board of four rows fits a number, which is several times quicker to look up than a text. */
function keyOf(columns: Columns): number | string {
  let key = 0;
  for (let x = 0; x < WIDTH; x++) {
    if (columns[x]! > 15) return columns.join();
    key = key * 16 + columns[x]!;
  }
  return key;
}

/** Whether a piece that has been added lies over an empty cell. */
function coversHole(columns: Columns, { cells }: Shape, x: number, row: number): boolean {
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index]!;
    if (~((columns[x + cell.x]! << 1) | 1) & (1 << (row - cell.y))) return true;
  }
  return false;
}

/** The moves for each piece that do `task`, with the piece in play, the held one and `previews` of those to come. */
export function* searchTask(
  game: Game,
  task: Task,
  previews: number,
  halfTurn: boolean,
): Generator<void, Move[][] | null> {
  const { rules } = game.position.options;
  const reach = { halfTurn, spins: task.spins };
  const first = createSupply(game, previews, task.pieces);
  const start = toColumns(game.position.board);
  if (!first || task.isHopeless(task.start, start, task.pieces, first.kinds)) return null;

  const levels = Array.from({ length: task.pieces }, () => ({
    columns: new Int32Array(WIDTH),
    places: new Int32Array(MAX_PLACES),
  }));
  const steps: Step[] = levels.map(() => ({ holds: false, place: 0 }));
  const deadEnds = new Map<number, Set<number | string>>();
  let deadEndCount = 0;
  let positions = 0;
  let solution: Move[][] | null = null;

  /** Says whether a position is met for the first time. */
  function isNew(columns: Columns, progress: number, supply: Supply): boolean {
    if (++deadEndCount % MAX_DEAD_ENDS === 0) deadEnds.clear();
    const group = progress * 1024 + supply.id;
    const seen = deadEnds.get(group) ?? deadEnds.set(group, new Set()).get(group)!;
    return seen.size < seen.add(keyOf(columns)).size;
  }

  /** Plays the first `count` steps in the real game. Gives how many of them could be made. */
  function* play(count: number): Generator<void, number> {
    const moves: Move[][] = [];
    for (let state = game; moves.length < count;) {
      yield;
      const made = makeStep(state, steps[moves.length]!, reach);
      // Garbage that rises leaves another board than the one that was searched.
      if (!made || made.next.events.some((event) => event.type === 'lock' && event.garbage)) break;
      moves.push(made.moves);
      state = made.next;
    }
    if (moves.length === count) solution = moves;
    // What was ruled out on the way to a step that cannot be made may still be good by another way.
    else deadEnds.clear();
    return solution ? -1 : moves.length;
  }

  /** Gives the depth at which the search goes on: −1 once it has a solution. */
  function* visit(depth: number, before: Columns, progress: number, supply: Supply): Generator<void, number> {
    if (++positions % POSITIONS_A_STEP === 0) yield;
    const { columns, places } = levels[depth]!;
    const step = steps[depth]!;
    const piecesLeft = task.pieces - depth - 1;

    for (const { kind, holds, rest } of supply.choices) {
      const count =
        depth || holds
          ? findPlaces(before, kind, rules, halfTurn, places)
          : placesInReach(game, reach, places);
      // Places that cover no hole come first: they solve sooner, and as a player would.
      for (let index = 0, end = count; index < end; index++) {
        const place = places[index]!;
        const shape = shapeOf(kind, rotationAt(place));
        const x = xAt(place);
        const row = rowAt(place);
        if (!task.allows(progress, kind, shape, x, row)) continue;
        copyColumns(before, columns);
        addPiece(columns, shape, x, row);
        if (index < count && end < MAX_PLACES && coversHole(columns, shape, x, row)) {
          places[end++] = place;
          continue;
        }
        const full = fullRowsOf(columns);
        removeRows(columns, full);
        const next = task.after(progress, columns, full, spinAt(place));
        if (next !== DONE) {
          if (!rest || task.isHopeless(next, columns, piecesLeft, rest.kinds) || !isNew(columns, next, rest))
            continue;
        }
        step.holds = holds;
        step.place = place;
        const goesOnAt = yield* next === DONE ? play(depth + 1) : visit(depth + 1, columns, next, rest!);
        if (goesOnAt < depth) return goesOnAt;
      }
    }
    return depth;
  }

  yield* visit(0, start, task.start, first);
  return solution;
}
