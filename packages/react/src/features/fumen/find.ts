/** A `+` that a link turned into a space cannot be told from the space before a word, so both are tried. */
const DATA = /[vmd](11[05])@([a-z\d+/?\s]*)/i;
const BREAK = /(\s+|\?)/;
/** What may be the sentence, the parameter or the next fumen after the data. Data seldom looks like this. */
const WORD = /^([A-Z]?[a-z]*|[A-Z]{1,7}|\d+|[vmdD]11[05])$/;
/** Fumen's own `?` comes after so many characters, and what follows it is data. */
const LINE_LENGTHS = [42, 47];
/** A link's parameter after the data. */
const PARAMETER = /\?[a-z][\w-]{0,30}=/gi;
/** How many words are tried as a part of the data, before all the rest are left out at once. */
const MAX_DOUBTFUL_WORDS = 3;

const decodePercent = (text: string): string =>
  text.replace(/%(?:25)*([0-7][\da-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** One character at a time, since sorting a long run of accents takes the square of its length. */
const normalize = (text: string): string => text.replace(/\P{ASCII}/gu, (letter) => letter.normalize('NFKC'));

/** Takes off what links, mail and editors put in. UTF-16 that was read as UTF-8 has NULs between its letters. */
const clean = (text: string): string =>
  decodePercent(normalize(text).replace(/[\0\uFFFD\p{Cf}]/gu, ''))
    .split(/[\r\n]+/)
    .map((line) => line.replace(/^[>\s]+/, '').trimEnd())
    .join('\n');

export interface Found {
  version: string;
  /** What the data may be, the longest first. */
  readings: string[];
}

/** Finds the first fumen in a link, a message or a file. */
export function findFumen(text: string): Found | undefined {
  const [, version, run = ''] = DATA.exec(clean(text).replace(PARAMETER, '&')) ?? [];
  if (!version) return undefined;
  // The even parts are data or words, and the odd ones the breaks between them.
  const parts = run.split(BREAK);
  let sure = parts.length;
  const isWord = (at: number): boolean =>
    WORD.test(parts[at]!) && !(parts[at - 1] === '?' && LINE_LENGTHS.includes(parts[at - 2]!.length));
  while (sure > 1 && isWord(sure - 1)) sure -= 2;

  const readings = new Set<string>();
  for (let end = Math.min(parts.length, sure + 2 * MAX_DOUBTFUL_WORDS); end >= sure; end -= 2) {
    const data = parts.slice(0, end).join('').trimEnd().replace(/\/$/, '');
    readings.add(data.replaceAll(' ', '+').replace(/[\s?]/g, ''));
    // A field of one line turns line breaks into spaces.
    readings.add(data.replace(/[\s?]/g, ''));
  }
  return { version, readings: [...readings] };
}
