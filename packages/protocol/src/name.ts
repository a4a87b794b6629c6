// The rule for a player's name. A page checks it at the field, and the server again.

export interface NameLimits {
  /** As a reader counts them. */
  nameCharacters: number;
  /** In UTF-8. */
  nameBytes: number;
}

export const DEFAULT_NAME_LIMITS: NameLimits = { nameCharacters: 24, nameBytes: 256 };

export type NameProblem = 'empty' | 'tooLong' | 'tooManyBytes' | 'forbidden';

export const FORBIDDEN_IN_NAMES = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
/** U+2800 is Braille's blank. */
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u;
/** Often copied from a page by accident: a soft hyphen, spaces of no width, a byte order mark. */
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;

function isTooLong(name: string, most: number): boolean {
  // Firefox before 125 cannot count, and leaves that to the server.
  return name.length > most && 'Segmenter' in Intl && [...new Intl.Segmenter().segment(name)].length > most;
}

/** Gives the name as it is stored, or what is wrong with it. */
export function parseName(
  given: string,
  { nameCharacters, nameBytes }: NameLimits,
): { name: string; problem?: undefined } | { name?: undefined; problem: NameProblem } {
  const name = given
    .replace(INVISIBLE, '')
    .trim()
    .replace(/\p{Zs}/gu, ' ');
  // Before it is normalised, which takes quadratic time on a long run of accents.
  if (new TextEncoder().encode(name).length > nameBytes) return { problem: 'tooManyBytes' };
  if (FORBIDDEN_IN_NAMES.test(name)) return { problem: 'forbidden' };
  if (!VISIBLE.test(name)) return { problem: 'empty' };
  return isTooLong(name, nameCharacters) ? { problem: 'tooLong' } : { name: name.normalize() };
}
