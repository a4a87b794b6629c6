// What Records stores; docs/saves.md describes it. A released version never changes: add a new one beside it.
import * as v from 'valibot';
import type { GameResult } from '../../core.ts';
import type { GameOptions, Mode, Outcome } from '../../engine.ts';
import { kindOf, modeNames, rulesNames, type RulesKind } from '../game-kind.ts';
import { dateSchema } from '../saves/formats.ts';

/** One game that has ended. Its `outcome` is `null` if the player left it. */
export interface Entry extends GameResult<Outcome | null> {
  version: 1;
  date: string;
  rules: RulesKind;
  mode: Mode;
  gravity: boolean;
  /** It began from a prepared position. */
  setup: boolean;
}

export function entrySchema(): v.GenericSchema<Entry> {
  const count = v.pipe(v.number(), v.integer(), v.minValue(0));
  return v.object({
    version: v.literal(1),
    date: dateSchema(),
    rules: v.picklist([...rulesNames(), 'custom']),
    mode: v.picklist(modeNames()),
    gravity: v.boolean(),
    setup: v.boolean(),
    assisted: v.boolean(),
    outcome: v.nullable(v.picklist(['goal', 'topOut'])),
    score: count,
    level: count,
    lines: count,
    pieces: count,
    elapsedMs: count,
    replay: v.nullable(v.string()),
  });
}

export function createEntry(options: GameOptions, result: GameResult<Outcome | null>, date: Date): Entry {
  const { assisted, outcome, score, level, lines, pieces, elapsedMs, replay } = result;
  return {
    version: 1,
    date: date.toISOString(),
    ...kindOf(options),
    gravity: options.gravity ?? true,
    setup: !!options.setup,
    ...{ assisted, outcome, score, level, lines, pieces, elapsedMs, replay },
  };
}
