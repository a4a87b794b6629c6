import type { Result } from '@kostky/rules';
import { refuse } from '@kostky/rules/internal';
import { decoder, Mino, type Page } from 'tetris-fumen';
import { findFumen } from './find.ts';
import { MAX_DATA_LENGTH, MAX_ESCAPED_COMMENT, MAX_PAGES, toPiece, type FumenPage } from './page.ts';
import { readQuiz } from './quiz.ts';
import { writeFumen } from './write.ts';

/** Room for the longest data in percent-encoding, and for a message around it. */
const MAX_TEXT_LENGTH = 200_000;

const tooLong = (): Result<never> =>
  refuse('tooLong', `A fumen can have ${MAX_DATA_LENGTH} characters and ${MAX_PAGES} pages; split it.`);
const damaged = (): Result<never> =>
  refuse('damaged', 'The fumen is cut off or has a typo; copy all of it again.');

/** A writer cuts a comment at the format's limit, also in the middle of a letter. */
const withoutCutLetter = (text: string): string =>
  escape(text).length > MAX_ESCAPED_COMMENT ? text.replace(/%u?[\dA-F]{0,3}$/, '') : text;

function toPage({ field, operation, comment: text }: Page): FumenPage {
  const board = field.str({ garbage: false }).replaceAll('_', '.').replaceAll('X', 'G');
  const { pieces, comment } = readQuiz(withoutCutLetter(text));
  const mino = operation && Mino.from(operation);
  if (mino && !mino.isValid()) throw new RangeError('The piece is off the field.');
  return { setup: { ...(board && { board }), ...pieces }, comment, ...(mino && { piece: toPiece(mino) }) };
}

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** A fumen counts ahead the pages that have no field of their own. Only while one is due is `AAA` a whole page. */
const lacksPages = (fumen: string): boolean => !!attempt(() => decoder.decode(`${fumen}AAA`));

function decode(fumen: string): Result<FumenPage[]> {
  const decoded = attempt(() => decoder.decode(fumen)) ?? [];
  if (decoded.length > MAX_PAGES) return tooLong();
  const pages = attempt(() => decoded.map(toPage));
  if (!pages?.length || lacksPages(fumen)) return damaged();
  // What opens must be fit to save, and another writer may have found a shorter spelling than ours.
  return attempt(() => writeFumen(pages)) ? { ok: true, value: pages } : tooLong();
}

/**
 * Reads the pages of the first fumen in a text, which may be a link, a message or a file's content. Never throws.
 * The reasons for a refusal are `notFumen`, `tooLong` and `damaged`.
 */
export function readFumen(text: string): Result<FumenPage[]> {
  if (typeof text !== 'string') return refuse('notFumen', 'A fumen must be text.');
  if (text.length > MAX_TEXT_LENGTH) return tooLong();
  const found = findFumen(text);
  if (!found) return refuse('notFumen', 'This is not a fumen; one begins with "v115@" or "v110@".');

  for (const data of found.readings) {
    const read = data.length > MAX_DATA_LENGTH ? tooLong() : decode(`v${found.version}@${data}`);
    if (read.ok || read.reason === 'tooLong') return read;
  }
  return damaged();
}
