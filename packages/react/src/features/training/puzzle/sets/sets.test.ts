// @vitest-environment node
import { dropDistance } from '@kostky/rules/internal';
import { createGame, formatBoard, reduce, type GameEvent, type GameState, type Move } from 'kostky/engine';
import { describe, expect, it } from 'vitest';
import { adviceFor, findWay } from '../../trainer/advice.ts';
import { describeSteps } from '../../trainer/describe.ts';
import { readPuzzle, type ShippedPuzzle } from '../../trainer/position.ts';
import { finish } from '../../trainer/testing/finish.ts';
import { SETS } from './all.ts';

const all = SETS.flatMap(({ puzzles }) => puzzles);
const setNamed = (name: string) => SETS.find((set) => set.name === name)!.puzzles;

function solutionOf(puzzle: ShippedPuzzle) {
  const position = readPuzzle(puzzle);
  const way = finish(findWay(position, reduce(position.game, { type: 'start' }), position.goal, false));
  expect(way).toBeInstanceOf(Array);
  return way as Move[][];
}

const start = ({ board, queue }: ShippedPuzzle) =>
  reduce(createGame({ rules: 'modern', setup: { board, queue } }), { type: 'start' });
const after = (game: GameState, moves: Move[]) =>
  moves.reduce((state, type) => reduce(state, { type }), game);

/** Does what the words of a hint say: a soft drop with no count goes to the floor. */
function follow(hint: string, game: GameState) {
  for (const [, count, move] of hint.matchAll(/(?:(\d+)×\s)?([a-z]\w+)/g)) {
    const times = count ? +count : move === 'softDrop' ? dropDistance(game) : 1;
    game = after(game, Array(times).fill(move));
  }
  return hint === 'hardDrop' ? game : after(game, ['hardDrop']);
}

it('has 48 puzzles, each with an id and a position of its own', () => {
  expect(new Set(all.map(({ id }) => id)).size).toBe(48);
  expect(new Set(all.map(({ board, queue }) => board + queue)).size).toBe(48);
});

describe.each(all)('$id', (puzzle) => {
  it('is solved under the modern rules, with no half turn, also by the words of its hints', () => {
    const { goal, queue } = puzzle;
    const solution = solutionOf(puzzle);
    const end = after(start(puzzle), solution.flat());
    const clear = end.events.find((event): event is GameEvent & { type: 'clear' } => event.type === 'clear');

    const hinted = solution.reduce(
      (game, moves) => follow(describeSteps(adviceFor(game, moves).steps, { t: (name) => name }), game),
      start(puzzle),
    );

    expect([formatBoard(hinted), hinted.lines]).toEqual([formatBoard(end), end.lines]);
    expect(end.pieces).toBeLessThanOrEqual(queue.length);
    // No more than one piece is a decoy.
    expect(end.pieces).toBeGreaterThanOrEqual(queue.length - 1);
    if (goal.type === 'lines') expect(end.lines).toBe(goal.lines);
    if (goal.type === 'spin')
      expect([clear?.spin, clear?.rows.length]).toEqual([goal.mini ? 'mini' : 'full', goal.lines]);
    if (goal.type === 'perfectClear') expect(clear?.perfect).toBe(true);
    if (goal.type === 'shape') {
      const rowsLeft = goal.shape.match(/\S+/g)!.filter((row) => row.includes('.'));
      expect(
        formatBoard(end)
          .split('\n')
          .filter((row) => /\w/.test(row)),
      ).toEqual(rowsLeft);
    }
  }, 30_000);
});

describe.each([...setNamed('tucks'), ...setNamed('twists')].filter(({ goal }) => goal.type === 'lines'))(
  '$id',
  (puzzle) => {
    const TURNS: Move[][] = [[], ['rotateCw'], ['rotateCcw'], ['rotate180']];
    const lines = (puzzle.goal as { lines: number }).lines;
    const height = puzzle.board!.match(/\S+/g)!.length;

    /** The most rows that plain drops clear. These puzzles have no cell to spare above their stack. */
    function mostByDropping(game: GameState): number {
      if (
        game.pieces === puzzle.queue.length ||
        /\w/.test(formatBoard(game).slice(0, 11 * (20 - height + game.lines)))
      ) {
        return game.lines;
      }
      const ends = new Map<string, GameState>();
      for (const hold of [[], ['hold']] as Move[][]) {
        for (const turns of TURNS) {
          let placed = after(game, [...hold, ...turns, ...Array(5).fill('left')]);
          for (let x = 0; x < 10; x++, placed = after(placed, ['right'])) {
            const end = after(placed, ['hardDrop']);
            ends.set(hold + formatBoard(end), end);
          }
        }
      }
      return Math.max(...[...ends.values()].map(mostByDropping));
    }

    it('cannot be solved without what its set teaches', () => {
      const game = reduce(readPuzzle(puzzle).game, { type: 'start' });
      expect(mostByDropping(game)).toBeLessThan(lines);
    }, 30_000);
  },
);
