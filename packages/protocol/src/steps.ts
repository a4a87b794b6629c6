import { K2, readActions, writeAction, writeNumber, type Step } from '@kostky/rules/internal';

/**
 * Steps as text: one or more action fields of a `K2` replay, each with a dot after it. Two such texts can be joined.
 * A field has no two ticks in a row, so a second one begins the next field, and the steps keep their number.
 */
export function writeSteps(steps: readonly Step[]): string {
  let text = '';
  let waitMs = 0;
  for (const step of steps) {
    if (step.type !== 'tick') text += writeAction(K2, waitMs, step);
    else if (waitMs) text += `${writeNumber(waitMs)}.`;
    waitMs = step.type === 'tick' ? step.ms : 0;
  }
  return `${text}${writeNumber(waitMs)}.`;
}

/** Gives `null` for any other text. */
export function readSteps(text: string): Step[] | null {
  const fields = text.split('.');
  if (fields.pop() !== '') return null;
  try {
    return fields.flatMap((field) => readActions(field, K2).slice(1) as Step[]);
  } catch {
    return null;
  }
}
