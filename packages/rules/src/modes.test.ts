import { describe, expect, it } from 'vitest';
import { activePiece, createGame, goalLeft, msUntilNextStep, nextPieces } from './index.ts';
import { after, ALL_MODES, at, botGame, eventTypes, play, RULE_SETS, stack } from './testing/play.ts';

const single = (lines: number) => ({ board: 'GGGGGGGGG.', active: at('I', 1, 7, 16), lines });

describe.each(RULE_SETS)('with %s rules', (rules) => {
  it.each([
    ['marathon', 150],
    ['sprint', 40],
  ] as const)('%s ends at %i lines', (mode, lines) => {
    const short = play({ rules, mode, setup: single(lines - 2) }, 'hardDrop');
    expect([short.status, goalLeft(short)]).toEqual(['playing', { lines: 1 }]);
    const done = play({ rules, mode, setup: single(lines - 1) }, 'hardDrop');
    expect([done.outcome, goalLeft(done)]).toEqual(['goal', { lines: 0 }]);
    expect(done.events.at(-1)).toEqual({ type: 'gameOver', outcome: 'goal' });
    expect(eventTypes(done)).not.toContain('spawn');
  });

  it('endless has no goal', () => {
    const game = play({ rules, setup: single(999) }, 'hardDrop');
    expect([game.status, goalLeft(game)]).toEqual(['playing', null]);
  });

  it.each([true, false])('ultra ends at exactly two minutes, with gravity %s', (gravity) => {
    const { game } = botGame({ rules, mode: 'ultra', gravity }, 119, 1000);
    expect(goalLeft(game)).toEqual({ ms: 1000 });
    expect(msUntilNextStep(after(game, 999))).toBe(1);
    expect(after(game, 5000)).toMatchObject({ outcome: 'goal', elapsedMs: 120_000, level: 1 });
  });

  it('dig ends when the garbage is gone', () => {
    const { game } = botGame({ rules, mode: 'dig', seed: 3 }, 500);
    expect([game.outcome, goalLeft(game)]).toEqual(['goal', { lines: 0 }]);
    expect(stack(game)).not.toContain('G');
  });

  it.each(ALL_MODES)('%s can top out, and time stops there', (mode) => {
    const game = play({ rules, mode, startLevel: 20 }, 1e12);
    expect(game.outcome).toBe('topOut');
    expect(game.elapsedMs).toBeLessThan(60_000);
  });
});

it.each([
  ['endless', 3],
  ['marathon', 3],
  ['sprint', 2],
  ['ultra', 2],
  ['dig', 2],
] as const)('%s from level 2 is at level %i after 20 lines', (mode, level) => {
  expect(play({ mode, startLevel: 2, setup: single(19) }, 'hardDrop').level).toBe(level);
});

describe('the garbage of dig', () => {
  it('is ten rows with one hole each, never above another, in any column', () => {
    const columns = new Set<number>();
    for (let seed = 0; seed < 100; seed++) {
      const garbage = stack(createGame({ mode: 'dig', seed })).split('\n');
      const holes = garbage.map((row) => row.indexOf('.'));
      expect(garbage.map((row) => row.replace('.', ''))).toEqual(Array(10).fill('GGGGGGGGG'));
      expect(holes.filter((hole, row) => hole === holes[row + 1])).toEqual([]);
      columns.add(holes[9]!);
    }
    expect(columns.size).toBe(10);
  });

  it('leaves the order of pieces as in other modes', () => {
    const first = (mode: 'dig' | 'sprint') => nextPieces(createGame({ rules: 'modern', mode, seed: 5 }));
    expect(first('dig')).toEqual(first('sprint'));
  });

  it('is counted by row, and clearing other rows does not lessen it', () => {
    const game = play(
      { mode: 'dig', setup: { board: 'LLL....JJJ\nGGGGGGGGG.\n.ZZZZZZZZG', queue: 'I' } },
      'hardDrop',
    );
    expect([game.lines, goalLeft(game)]).toEqual([1, { lines: 2 }]);
  });
});

it.each(RULE_SETS)('without gravity, time runs but nothing falls or locks in %s', (rules) => {
  for (const active of [at('T', 0, 3, 5), at('T', 0, 3, 18)]) {
    const game = play({ rules, gravity: false, setup: { active } }, 1e12);
    expect([activePiece(game), game.elapsedMs, msUntilNextStep(game)]).toEqual([active, 1e12, Infinity]);
  }
});
