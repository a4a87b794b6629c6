import type { Result } from '@kostky/rules';
import type { Settings } from '../config.ts';
import { Refusal } from '../refusal.ts';

const graphemes = new Intl.Segmenter();
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
/** U+2800 is Braille's blank. */
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u;
/** Often copied from a page by accident: a soft hyphen, spaces of no width, a byte order mark. */
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;

export function readName(given: string, { nameCharacters, nameBytes }: Settings['limits']): Result<string> {
  const refuse = (message: string): Result<never> => ({ ok: false, reason: 'badName', message });
  const name = given
    .replace(INVISIBLE, '')
    .trim()
    .replace(/\p{Zs}/gu, ' ');
  // Before it is normalised, which takes quadratic time on a long run of accents.
  if (Buffer.byteLength(name) > nameBytes) return refuse(`A name has at most ${nameBytes} bytes.`);
  if (FORBIDDEN.test(name)) return refuse('A name cannot have control or direction characters.');
  if (!VISIBLE.test(name) || [...graphemes.segment(name)].length > nameCharacters) {
    return refuse(`A name has 1 to ${nameCharacters} characters.`);
  }
  return { ok: true, value: name.normalize() };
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
  const clean = text.replace(new RegExp(FORBIDDEN, 'gu'), '').trim();
  const characters = Array.from(graphemes.segment(clean), ({ segment }) => segment);
  for (let length = Math.min(characters.length, limits.nameCharacters); length > 0; length--) {
    const name = readName(characters.slice(0, length).join(''), limits);
    if (name.ok) return name.value;
  }
  return undefined;
}
