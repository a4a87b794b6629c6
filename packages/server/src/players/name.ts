import { FORBIDDEN_IN_NAMES, parseName, type NameProblem } from '@kostky/protocol';
import type { Result } from '@kostky/rules';
import type { Settings } from '../config.ts';
import { Refusal } from '../refusal.ts';

const graphemes = new Intl.Segmenter();

export function readName(given: string, limits: Settings['limits']): Result<string> {
  const { name, problem } = parseName(given, limits);
  if (!problem) return { ok: true, value: name };
  const length = `A name has 1 to ${limits.nameCharacters} characters.`;
  const messages: Record<NameProblem, string> = {
    empty: length,
    tooLong: length,
    tooManyBytes: `A name has at most ${limits.nameBytes} bytes.`,
    forbidden: 'A name cannot have control or direction characters.',
  };
  return { ok: false, reason: 'badName', message: messages[problem] };
}

/** Like `readName`, but throws a 422. */
export function requireName(given: string, limits: Settings['limits']): string {
  const name = readName(given, limits);
  if (!name.ok) throw new Refusal(422, name.reason, name.message);
  return name.value;
}

/** Makes a site's name for its user acceptable, since the user cannot type another. Gives nothing if none is left. */
export function fitName(given: string, limits: Settings['limits']): string | undefined {
  const text = given.slice(0, 2 * limits.nameBytes).replace(/\s+/g, ' ');
  const clean = text.replace(new RegExp(FORBIDDEN_IN_NAMES, 'gu'), '').trim();
  const characters = Array.from(graphemes.segment(clean), ({ segment }) => segment);
  for (let length = Math.min(characters.length, limits.nameCharacters); length > 0; length--) {
    const name = readName(characters.slice(0, length).join(''), limits);
    if (name.ok) return name.value;
  }
  return undefined;
}
