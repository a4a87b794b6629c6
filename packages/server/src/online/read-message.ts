import { MAX_BATCH_STEPS, readSteps } from '@kostky/protocol';
import * as v from 'valibot';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const schema = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('type', [
    v.object({
      type: v.literal('steps'),
      epoch: count,
      from: count,
      steps: v.pipe(v.string(), v.transform(readSteps), v.array(v.any()), v.maxLength(MAX_BATCH_STEPS)),
    }),
    v.object({ type: v.literal('ping'), at: v.pipe(v.number(), v.finite()) }),
    v.object({
      type: v.literal('hello'),
      key: v.pipe(v.string(), v.regex(/^[\w-]{32,128}$/)),
      name: v.string(),
    }),
    v.object({ type: v.literal('ready'), isReady: v.boolean() }),
    v.object({ type: v.literal('leave') }),
  ]),
);

export type ParsedMessage = v.InferOutput<typeof schema>;

/** Parses a page's message and the steps in it. Gives `null` if it is invalid. */
export function readMessage(text: string): ParsedMessage | null {
  const result = v.safeParse(schema, text, { abortEarly: true });
  return result.success ? result.output : null;
}
