import fc from 'fast-check';
import { classic, modern, type GameOptions, type Rules } from '../index.ts';
import { MOVES } from '../moves.ts';
import { ALL_MODES, ALL_TYPES, RULE_SETS, type Step } from './play.ts';

/** Seeded, so that a failure comes back on every run. */
export const runs = (numRuns: number) => ({ numRuns, seed: 1984 });

const upTo = (max: number) => fc.integer({ min: 1, max });

export const anyMove = fc.constantFrom(...MOVES);

export const anyGarbage = fc.record({ rows: fc.oneof(upTo(4), upTo(40)), hole: fc.nat(9) });

export const anySteps = fc.array<Step>(
  fc.oneof(
    { weight: 12, arbitrary: anyMove },
    { weight: 4, arbitrary: fc.constantFrom<Step>('left', 'right') },
    { weight: 4, arbitrary: fc.nat(600) },
    { weight: 1, arbitrary: fc.nat(20_000) },
    { weight: 1, arbitrary: anyGarbage },
  ),
  { maxLength: 150, size: 'max' },
);

/** Rows with a gap in the middle, where even random play clears some. */
export const anyBoard = fc
  .array(
    fc.constantFrom('GGG....GGG', 'GGGG..GGGG', 'GGG...GGGG', 'GGGG.GGGGG', 'GGGGG.GGGG', 'GG...G..GG'),
    { maxLength: 14, size: 'max' },
  )
  .map((rows) => rows.join('\n'));

export const anyCustomRules: fc.Arbitrary<Rules> = fc
  .tuple(
    fc.constantFrom(classic, modern),
    fc.record(
      {
        randomizer: fc.constantFrom('bag', 'uniform'),
        previews: fc.nat(6),
        hold: fc.boolean(),
        turns: fc.constantFrom('clockwise', 'all'),
        kicks: fc.constantFrom('sideways', 'srs'),
        spawnY: fc.integer({ min: -4, max: 0 }),
        spawnDrop: fc.boolean(),
        hiddenRows: fc.boolean(),
        gravityUs: fc.array(fc.constantFrom(1, 333, 1000, 16_667, 1e9), { minLength: 1, maxLength: 3 }),
        lockDelayMs: fc.constantFrom(0, 1, 300),
        lockResets: fc.nat(3),
        levelBy: fc.constantFrom('lines', 'score'),
        levelEvery: fc.constantFrom(1, 10),
      },
      { requiredKeys: [] },
    ),
  )
  .map(([base, changes]) => ({ ...base, ...changes }));

export const anyOptions: fc.Arbitrary<GameOptions> = fc
  .record(
    {
      rules: fc.oneof(
        { weight: 3, arbitrary: fc.constantFrom(...RULE_SETS) },
        { weight: 1, arbitrary: anyCustomRules },
      ),
      mode: fc.constantFrom(...ALL_MODES),
      seed: fc.oneof(
        fc.integer(),
        fc.double({ noNaN: true, noDefaultInfinity: true }),
        fc.string({ unit: 'binary' }),
      ),
      startLevel: fc.integer({ min: 1, max: 20 }),
      gravity: fc.boolean(),
      setup: fc.record(
        {
          board: anyBoard,
          queue: fc.stringMatching(/^[IJLOSTZ]{0,9}$/),
          lines: fc.nat(160),
          hold: fc.constantFrom(...ALL_TYPES),
        },
        { requiredKeys: [] },
      ),
      goal: fc.oneof(
        fc.constant(undefined),
        fc.record(
          { lines: upTo(170), score: upTo(400), pieces: upTo(20), ms: upTo(60_000) },
          { requiredKeys: [] },
        ),
      ),
      versus: fc.boolean(),
    },
    { requiredKeys: ['rules'] },
  )
  .map((options) => ({ ...options, versus: options.versus && (options.mode ?? 'endless') === 'endless' }));
