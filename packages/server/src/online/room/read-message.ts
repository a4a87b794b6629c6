import {
  GROUP_FORMATS,
  MAX_BATCH_STEPS,
  MAX_BOT_STRENGTH,
  MAX_TEAMS,
  RACE_GOALS,
  readSteps,
  type PageMessage,
  type Setup,
  type Step,
} from '@kostky/protocol';
import { AIMS } from '@kostky/rules/internal';
import * as v from 'valibot';

const whole = (min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const count = whole(0);

const setup = v.partial(
  v.object({
    format: v.picklist(GROUP_FORMATS),
    rules: v.picklist(['modern', 'classic']),
    goal: v.picklist(Object.keys(RACE_GOALS) as Setup['goal'][]),
    teams: v.pipe(whole(0, MAX_TEAMS), v.notValue(1)),
    firstTo: whole(1, 3),
  }),
);

const schema = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('type', [
    v.object({
      type: v.literal('steps'),
      epoch: count,
      from: count,
      steps: v.pipe(
        v.string(),
        v.transform((text) => readSteps(text)!),
        v.check((steps) => steps?.length <= MAX_BATCH_STEPS),
      ),
    }),
    v.object({ type: v.literal('ping'), at: v.pipe(v.number(), v.finite()) }),
    v.object({ type: v.literal('ready'), isReady: v.boolean() }),
    v.object({ type: v.literal('aim'), aim: v.picklist(AIMS) }),
    v.object({ type: v.picklist(['leave', 'resign', 'start', 'stop', 'lobby', 'shuffle']) }),
    v.object({ type: v.literal('setup'), setup }),
    v.object({ type: v.literal('addBot'), strength: whole(1, MAX_BOT_STRENGTH) }),
    v.object({ type: v.literal('rename'), seat: count, name: v.string() }),
    v.object({ type: v.picklist(['remove', 'handOver']), seat: count }),
    v.object({ type: v.literal('team'), seat: count, team: whole(0, MAX_TEAMS - 1) }),
    v.object({ type: v.literal('lock'), isLocked: v.boolean() }),
    v.object({ type: v.literal('plays'), plays: v.boolean() }),
  ]),
);

export type ParsedMessage =
  Exclude<PageMessage, { type: 'steps' }> | { type: 'steps'; epoch: number; from: number; steps: Step[] };

/** Parses a page's message and the steps in it. Gives `null` if it is invalid. */
export function readMessage(text: string): ParsedMessage | null {
  const result = v.safeParse(schema, text, { abortEarly: true });
  return result.success ? (result.output as ParsedMessage) : null;
}
