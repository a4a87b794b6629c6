/** A `+` that a link turned into a space cannot be told from the space before a word, so both are tried. */
const DATA = /[vmd](11[05])@([a-z\d+/?\s]*)/i;
const BREAK = /(\s+|\?)/;
/** What may be the sentence, the parameter or the next fumen after the data. Data seldom looks like this. */
const WORD = /^([A-Z]?[a-z]*|[A-Z]{1,7}|\d+|[vmdD]11[05])$/;
/** How many words are tried as a part of the data, before all the rest are left out at once. */
const MAX_DOUBTFUL_WORDS = 3;

const decodePercent = (text: string): string =>
  text.replace(/%(?:25)*([0-7][\da-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** Takes off what links, mail and editors put in. UTF-16 that was read as UTF-8 has NULs between its letters. */
const clean = (text: string): string =>
  decodePercent(text.normalize('NFKC').replace(/[\0\uFFFD\p{Cf}]/gu, ''))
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
  const [, version, run = ''] = DATA.exec(clean(text)) ?? [];
  if (!version) return undefined;
  // The even parts are data or words, and the odd ones the breaks between them.
  const parts = run.split(BREAK);
  let sure = parts.length;
  while (sure > 1 && WORD.test(parts[sure - 1]!)) sure -= 2;

  const readings = new Set<string>();
  for (let end = Math.min(parts.length, sure + 2 * MAX_DOUBTFUL_WORDS); end >= sure; end -= 2) {
    const data = parts.slice(0, end).join('').trimEnd().replace(/\/$/, '');
    readings.add(data.replaceAll(' ', '+').replace(/[\s?]/g, ''));
    // A field of one line turns line breaks into spaces.
    readings.add(data.replace(/[\s?]/g, ''));
  }
  return { version, readings: [...readings] };
}
