// What Records stores; docs/addons.md describes it. A released version only gains optional fields.
import * as v from 'valibot';
import type { GameResult } from '../../core.ts';
import type { GameOptions, Outcome } from '../../engine.ts';
import { GOAL_PARTS, kindOf, modeNames, rulesNames, type Kind } from '../game/game-kind.ts';
import { dateSchema } from './formats.ts';

/** One game that has ended. Its `outcome` is `null` if the player left it. */
export interface Entry extends GameResult<Outcome | null>, Kind {
  version: 1;
  date: string;
  gravity: boolean;
  /** It began from a prepared position. */
  setup: boolean;
  versus?: boolean;
  /** It was imported while it still waited to be played on, so its score is not final. */
  paused?: boolean;
}

export function entrySchema(): v.GenericSchema<Entry> {
  const count = v.pipe(v.number(), v.integer(), v.minValue(0));
  return v.object({
    version: v.literal(1),
    date: dateSchema(),
    rules: v.picklist([...rulesNames(), 'custom']),
    mode: v.picklist(modeNames()),
    goal: v.exactOptional(v.record(v.picklist(GOAL_PARTS), count)),
    gravity: v.boolean(),
    setup: v.boolean(),
    versus: v.exactOptional(v.boolean()),
    paused: v.exactOptional(v.boolean()),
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
    ...(options.versus && { versus: true }),
    ...{ assisted, outcome, score, level, lines, pieces, elapsedMs, replay },
  };
}
