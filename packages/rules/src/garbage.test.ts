import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createGame, incomingBatches, incomingRows, type GameOptions, type Setup } from './index.ts';
import { anyBoard, anyGarbage, anyMove, runs } from './testing/arbitraries.ts';
import {
  after,
  at,
  eventOf,
  field,
  play,
  risenRows,
  rows,
  RULE_SETS,
  stack,
  type Step,
} from './testing/play.ts';

const versus = (setup?: Setup): GameOptions => ({ rules: 'modern', versus: true, gravity: false, setup });
const attackOf = (setup: Setup, ...steps: Step[]) => eventOf(play(versus(setup), ...steps), 'clear')?.attack;
const well = (count: number) => `${rows(count, 'GGGGG.GGGG')}G.G.GG.G..`;
const intoWell: Step[] = ['rotateCw', 'hardDrop'];

describe('a clear sends', () => {
  it.each([
    [1, 0],
    [2, 1],
    [3, 2],
    [4, 4],
  ])('for %i rows %i', (count, sent) => {
    const board = `${rows(count, 'GGGGG.GGGG')}.....G....`;
    expect(attackOf({ board, queue: 'I' }, ...intoWell)).toEqual({ sent, cancelled: 0 });
  });

  it.each([
    ['mini', 1, 0, '..........\n.GGGGGGGGG', at('T', 0, 0, 17)],
    ['full', 1, 2, 'G.........\n...GGGGGG.\nG.GGGGGGGG', at('T', 1, 0, 17)],
    ['full', 2, 4, 'G.........\n...GGGGGGG\nG.GGGGGGGG', at('T', 1, 0, 17)],
  ])('for a %s spin of %i rows %i', (spin, count, sent, board, active) => {
    const clear = eventOf(play(versus({ board, active }), 'rotateCw', 'hardDrop'), 'clear')!;
    expect([clear.spin, clear.rows.length, clear.attack!.sent]).toEqual([spin, count, sent]);
  });

  it('one more for back-to-back, and ten for an empty board', () => {
    expect(attackOf({ board: rows(8, 'GGGGG.GGGG'), queue: 'II' }, ...intoWell, ...intoWell)!.sent).toBe(15);
  });

  it('more for each clear in a row', () => {
    let game = play(versus({ board: rows(15, 'GGG....GGG'), queue: 'I'.repeat(14) }));
    const sent = Array.from(
      { length: 14 },
      () => eventOf((game = after(game, 'hardDrop')), 'clear')!.attack!.sent,
    );
    expect(sent).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
  });

  it('only what is left after cancelling the oldest rows, ripe or not', () => {
    const start = play(versus({ board: well(8), queue: 'II' }), { rows: 3, hole: 0 }, 500, {
      rows: 2,
      hole: 1,
    });
    const first = after(start, ...intoWell);
    expect(incomingBatches(first)).toMatchObject([{ rows: 1, ripeAtMs: 1000 }]);
    expect([first, after(first, ...intoWell)].map((game) => eventOf(game, 'clear')!.attack)).toEqual([
      { sent: 0, cancelled: 4 },
      { sent: 4, cancelled: 1 },
    ]);
  });
});

describe('garbage', () => {
  it('is ripe after 500 ms, and rises oldest first, eight rows a lock', () => {
    const queued = play(versus({ queue: 'II' }), { rows: 2, hole: 0 }, { rows: 7, hole: 9 }, 499);
    expect(eventOf(after(queued, 'hardDrop'), 'lock')!.garbage).toBe(0);
    const risen = after(queued, 1, 'hardDrop');
    expect([risenRows(risen), incomingRows(risen)]).toEqual([8, 1]);
    expect(stack(risen)).toBe(field`
      ...IIII...
      .GGGGGGGGG
      .GGGGGGGGG
      GGGGGGGGG.
      GGGGGGGGG.
      GGGGGGGGG.
      GGGGGGGGG.
      GGGGGGGGG.
      GGGGGGGGG.`);
  });

  it('waits while a lock clears', () => {
    const game = play(
      versus({ board: rows(2, 'GGG....GGG'), queue: 'I' }),
      { rows: 3, hole: 0 },
      500,
      'hardDrop',
    );
    expect([risenRows(game), incomingRows(game)]).toEqual([0, 3]);
  });

  it('tops out by pushing a cell out of the rows that the rules keep', () => {
    const outcome = (rules: GameOptions['rules']) =>
      play({ ...versus({ board: rows(19, 'G.........') }), rules }, { rows: 2, hole: 0 }, 500, 'hardDrop')
        .outcome;
    expect([outcome('classic'), outcome('modern')]).toEqual(['topOut', null]);
  });

  it('is taken in a pause, but not before the start or without versus', () => {
    const garbage = { rows: 2, hole: 0 };
    expect(incomingRows(play(versus(), 'pause', garbage))).toBe(2);
    for (const game of [createGame(versus()), play({})]) expect(after(game, garbage)).toBe(game);
  });

  it('keeps every row of a flood in 200 batches', () => {
    const game = play(versus(), ...Array(1000).fill({ rows: 2, hole: 0 }));
    expect([incomingRows(game), incomingBatches(game).length]).toEqual([2000, 200]);
  });

  it('is conserved: received = cancelled + risen + waiting', () => {
    const anyStep = fc.oneof(anyMove, fc.constant('hardDrop' as const), anyGarbage, fc.nat(700));
    const totals = { cancelled: 0, risen: 0 };
    fc.assert(
      fc.property(
        fc.constantFrom(...RULE_SETS),
        anyBoard,
        fc.array(anyStep, { maxLength: 60, size: 'max' }),
        (rules, board, steps) => {
          let game = play({
            rules,
            versus: true,
            setup: { board: `${rows(2, 'GGGG..GGGG')}${board}`, queue: 'OIOI' },
          });
          let waiting = 0;
          for (const step of steps) {
            const before = game;
            game = after(before, step);
            if (game === before) continue;
            const cancelled = game.events.reduce(
              (sum, event) => sum + (event.type === 'clear' ? event.attack!.cancelled : 0),
              0,
            );
            waiting += (typeof step === 'object' ? step.rows : 0) - cancelled - risenRows(game);
            expect(incomingRows(game)).toBe(waiting);
            totals.cancelled += cancelled;
            totals.risen += risenRows(game);
          }
        },
      ),
      runs(200),
    );
    expect(Math.min(totals.cancelled, totals.risen)).toBeGreaterThan(10);
  });
});

it('versus keeps the level, and only it adds to the events', () => {
  const setup = { board: well(4), queue: 'I', lines: 50 };
  expect(play({ ...versus(setup), startLevel: 2 }, ...intoWell).level).toBe(2);
  expect(JSON.stringify(play({ rules: 'modern', setup }, ...intoWell).events)).not.toMatch(/attack|garbage/);
});
