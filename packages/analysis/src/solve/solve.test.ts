import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createGame, modern, type GameOptions, type GameState, type Move } from '@kostky/rules';
import { shapeOf, type Game } from '@kostky/rules/internal';
import { runs } from '../../../rules/src/testing/arbitraries.ts';
import {
  after,
  ALL_TYPES,
  eventOf,
  field,
  play,
  rows,
  stack,
  times,
} from '../../../rules/src/testing/play.ts';
import { findPerfectClear, solveInSteps, type PuzzleGoal, type SolveOptions } from '../index.ts';
import { movesAlong, searchLandings } from '../search.ts';

const start = (board: string, queue: string, options: GameOptions = {}) =>
  play({ rules: 'modern', ...options, setup: { board, queue, ...options.setup } });
const showing = (previews: number) => ({ rules: { ...modern, previews } });
const end = (game: GameState, solution: Move[][] | null) => after(game, ...solution!.flat());

function solve(game: GameState, goal: PuzzleGoal, options?: SolveOptions) {
  const steps = solveInSteps(game, goal, options);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Every way to play the `known` pieces in the real game, with nothing pruned but the height. */
function canClear(game: Game, height: number, known: number): boolean {
  const isHeld = game.position.held >= 0;
  const starts = [[game, known - 1] as const].slice(Number(known < 1));
  const swapped = after(game, 'hold') as Game;
  if (swapped !== game && (isHeld ? known >= 0 : known > 1)) starts.push([swapped, known - (isHeld ? 1 : 2)]);
  return starts.some(([from, left]) => {
    let found = false;
    searchLandings(from, (route, y) => {
      if (y + shapeOf(from.kind, route.game.rotation).top < 20 - height) return false;
      const next = after(from, ...movesAlong({ holds: false, route })) as Game;
      return (found = !stack(next) || canClear(next, height - (next.lines - game.lines), left));
    });
    return found;
  });
}

describe('findPerfectClear', () => {
  const opener = field`
    GGGGG....G
    GGGGGG...G
    GGGGGGG..G
    GGGGGG...G`;

  it('clears 514 of 840 orders, as solution-finder does', () => {
    const orders = [0, 1, 2, 3].reduce(
      (all) =>
        all.flatMap((order) => ALL_TYPES.flatMap((type) => (order.includes(type) ? [] : order + type))),
      [''],
    );
    const cleared = orders.filter((queue) => {
      const game = start(opener, queue, showing(3));
      const solution = findPerfectClear(game, { halfTurn: false });
      if (solution)
        expect([stack(end(game, solution)), solution.flat().includes('rotate180')]).toEqual(['', false]);
      return solution;
    });
    expect([cleared.length, orders.length]).toEqual([514, 840]);
  }, 60_000);

  it('finds a way exactly when trying everything does', () => {
    const anyHole = fc
      .tuple(fc.nat(6), fc.integer({ min: 2, max: 4 }), fc.constantFrom(8, 8, 12))
      .chain(([left, height, size]) =>
        fc
          .shuffledSubarray([...Array(height * 4).keys()], {
            minLength: Math.min(size, height * 4),
            maxLength: Math.min(size, height * 4),
          })
          .map((empty) =>
            Array.from({ length: height }, (_, y) =>
              Array.from({ length: 10 }, (_, x) =>
                x >= left && x < left + 4 && empty.includes(y * 4 + x - left) ? '.' : 'G',
              ).join(''),
            ).join('\n'),
          ),
      );
    const anyType = fc.constantFrom(...ALL_TYPES);
    const verdicts: boolean[] = [];
    fc.assert(
      fc.property(
        anyHole,
        fc.array(anyType, { minLength: 4, maxLength: 4 }),
        fc.option(anyType, { nil: undefined, freq: 2 }),
        fc.integer({ min: 1, max: 3 }),
        fc.constantFrom({}, {}, { hold: false }, { kicks: 'sideways', turns: 'clockwise' } as const),
        (board, queue, hold, previews, changes) => {
          const game = start(board, queue.join(''), {
            rules: { ...modern, ...changes, previews },
            setup: { hold },
          });
          const height = board.split('\n').length;
          const solution = findPerfectClear(game, { rows: height });
          expect(!!solution).toBe(canClear(game as Game, height, previews + 1));
          if (solution) expect(stack(end(game, solution))).toBe('');
          verdicts.push(!!solution);
        },
      ),
      runs(250),
    );
    expect(verdicts.filter(Boolean).length).toBeGreaterThan(15);
  }, 60_000);

  it('uses no piece that the player cannot see', () => {
    const board = rows(2, 'GGGG......');
    expect(findPerfectClear(start(board, 'OOO', showing(2)))).toHaveLength(3);
    expect(findPerfectClear(start(board, 'OOO', showing(1)))).toBeNull();
  });

  it('brings out the held piece last, by holding one that it has not seen', () => {
    const game = start(rows(2, 'GGGGGG....'), 'OS', { ...showing(0), setup: { hold: 'O' } });
    expect(stack(end(game, findPerfectClear(game)))).toBe('');
  });

  it('does not hold twice', () => {
    const game = start('GGGGGG....', 'IS');
    expect(findPerfectClear(game, { rows: 1 })).toHaveLength(1);
    expect(findPerfectClear(after(game, 'hold'), { rows: 1 })).toBeNull();
  });

  it('starts from where the piece is', () => {
    const game = start(rows(4, '..GG..GGGG'), 'OOOO', { rules: { ...modern, hold: false } });
    const lowered = after(game, ...times(20, 'softDrop'));
    expect(findPerfectClear(lowered)![0]).toEqual(['hardDrop']);
    const stuck = start(rows(4, '.GGG..GGGG'), 'IOO', { rules: { ...modern, hold: false } });
    expect(findPerfectClear(stuck)).toHaveLength(3);
    expect(findPerfectClear(after(stuck, 'rotateCw', ...times(20, 'softDrop')))).toBeNull();
  });

  it('clears no more than `rows` rows, and as few as it can', () => {
    const game = start(rows(6, 'GGGGGGGG..'), 'OOOOOO');
    expect(findPerfectClear(game)).toBeNull();
    expect(findPerfectClear(game, { rows: 6 })).toHaveLength(3);
    expect(findPerfectClear(start('', 'OOOOO'))).toHaveLength(5);
  });

  it('gives nothing that rising garbage or the end of the game would spoil', () => {
    const board = rows(2, 'GGGGGG....');
    expect(findPerfectClear(start(board, 'OO', { goal: { pieces: 1 } }))).toBeNull();
    const attacked = after(start(board, 'OO', { versus: true, gravity: false }), { rows: 1, hole: 0 }, 5000);
    expect(findPerfectClear(attacked)).toBeNull();
  });

  it('serves a paused game, and no game without a piece', () => {
    expect(findPerfectClear(after(start('GGGGGG....', 'I'), 'pause'))).toHaveLength(1);
    expect(findPerfectClear(createGame({ setup: { board: 'GGGGGG....', queue: 'I' } }))).toBeNull();
  });

  it('names a bad option', () => {
    expect(() => findPerfectClear(start('', ''), { rows: 0 })).toThrow(
      'options.rows must be a whole number from 1 to 20, not 0.',
    );
  });
});

describe('solveInSteps', () => {
  it('does a long search in many steps', () => {
    const steps = solveInSteps(start('', 'SZSZSZSZSZ'), { type: 'perfectClear', rows: 4 }, { previews: 9 });
    expect(Array.from({ length: 20 }, () => steps.next().done)).not.toContain(true);
  });

  it('clears rows with the fewest pieces', () => {
    const game = start(rows(2, 'GGGGGG..GG'), 'JOL');
    expect(solve(game, { type: 'lines', lines: 2 })).toEqual([['hold', 'right', 'right', 'hardDrop']]);
    expect(solve(game, { type: 'lines', lines: 4 }, { previews: 2 })).toBeNull();
  });

  it('places no more than `pieces`', () => {
    const game = start(rows(2, 'GGGGGG....'), 'OO');
    expect(solve(game, { type: 'lines', lines: 2 }, { pieces: 2 })).toHaveLength(2);
    expect(solve(game, { type: 'lines', lines: 2 }, { pieces: 1 })).toBeNull();
  });

  it('tucks a piece where a kick would be shorter', () => {
    const game = start('GGGG....GG\nGG......GG', 'L');
    const [moves] = solve(game, { type: 'shape', shape: '....L.....\n..LLL.....' })!;
    expect([...new Set(moves)]).toEqual(['right', 'softDrop', 'left', 'hardDrop']);
  });

  it('builds a slot and spins into it', () => {
    const game = start('GGGGG...GG\nGGGGGG.GGG', 'TO');
    const last = end(game, solve(game, { type: 'spin', lines: 2 }, { previews: 1 }));
    expect(eventOf(last, 'clear')).toMatchObject({ spin: 'full', rows: [18, 19] });
  });

  it('finds a spin exactly when the piece can make one', () => {
    const anyRow = fc
      .array(fc.constantFrom(...'GGG..'), { minLength: 10, maxLength: 10 })
      .map((cells) => cells.join(''));
    const verdicts = new Set<boolean>();
    fc.assert(
      fc.property(fc.array(anyRow, { minLength: 1, maxLength: 4 }), fc.boolean(), (board, mini) => {
        const game = start(board.join('\n'), 'T');
        let canSpin = false;
        searchLandings(
          game as Game,
          (_route, _y, spin) => (canSpin = spin === 'full' || (mini && spin === 'mini')),
          { spins: true },
        );
        expect(!!solve(game, { type: 'spin', lines: 0, mini }, { previews: 0 })).toBe(canSpin);
        verdicts.add(canSpin);
      }),
      runs(200),
    );
    expect(verdicts.size).toBe(2);
  }, 60_000);

  it('takes a mini spin only where the goal does', () => {
    const game = start('.GGGGGGGGG', 'T');
    expect(solve(game, { type: 'spin', lines: 1 }, { previews: 0 })).toBeNull();
    const solution = solve(game, { type: 'spin', lines: 1, mini: true }, { previews: 0 });
    expect(eventOf(end(game, solution), 'clear')).toMatchObject({ spin: 'mini' });
  });

  it('follows a shape through the rows that it clears, and minds its letters', () => {
    const game = start('GGGGGG....', 'IOT');
    const shape = 'oo..x.....\noo.xxx....\ngggggGIIII';
    expect(stack(end(game, solve(game, { type: 'shape', shape })))).toBe('OO..T.....\nOO.TTT....');
    expect(solve(game, { type: 'shape', shape: shape.replace(/o/g, 'S') })).toBeNull();
  });

  it.each([
    [undefined, 'goal.type must be one of lines, spin, perfectClear, shape, not undefined.'],
    [{ type: 'spin', lines: 4 }, 'goal.lines must be a whole number from 0 to 3, not 4.'],
    [{ type: 'lines', line: 4 }, 'a field of goal must be one of type, lines, not "line".'],
    [{ type: 'shape', shape: 'TTT' }, 'goal.shape: Line 1 must be 10 of .IJLOSTZG, not "TTT".'],
  ])('refuses the goal %j before the first step', (goal, message) => {
    expect(() => solveInSteps(start('', ''), goal as PuzzleGoal)).toThrow(message);
  });
});
