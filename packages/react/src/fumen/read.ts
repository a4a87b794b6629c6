import type { Result } from '@kostky/rules';
import { HEIGHT, refuse } from '@kostky/rules/internal';
import { decoder, Mino, type Page } from 'tetris-fumen';
import { findFumen } from './find.ts';
import { MAX_DATA_LENGTH, MAX_PAGES, toPiece, type FumenPage } from './page.ts';
import { readQuiz } from './quiz.ts';

/** Room for the longest data in percent-encoding, and for a message around it. */
const MAX_TEXT_LENGTH = 200_000;

const tooLong = (): Result<never> =>
  refuse('tooLong', `A fumen can have ${MAX_DATA_LENGTH} characters and ${MAX_PAGES} pages; split it.`);
const damaged = (): Result<never> =>
  refuse('damaged', 'The fumen is cut off or has a typo; copy all of it again.');

function toPage({ field, operation, comment: text }: Page): FumenPage {
  const board = field.str({ garbage: false }).replaceAll('_', '.').replaceAll('X', 'G');
  const { pieces, comment } = readQuiz(text);
  const mino = operation && Mino.from(operation);
  if (mino && !mino.isValid()) throw new RangeError('The piece is off the field.');
  return { setup: { ...(board && { board }), ...pieces }, comment, ...(mino && { piece: toPiece(mino) }) };
}

function decode(fumen: string): Result<FumenPage[]> {
  let pages: FumenPage[];
  try {
    const decoded = decoder.decode(fumen);
    if (decoded.length > MAX_PAGES) return tooLong();
    pages = decoded.map(toPage);
  } catch {
    return damaged();
  }
  const high = pages.findIndex(({ setup: { board = '' } }) => board.split('\n').length > HEIGHT);
  if (high >= 0) return refuse('tooHigh', `Page ${high + 1} has cells above the board's ${HEIGHT} rows.`);
  return pages.length ? { ok: true, value: pages } : damaged();
}

/**
 * Reads the pages of the first fumen in a text, which may be a link, a message or a file's content. Never throws.
 * The reasons for a refusal are `notFumen`, `tooLong`, `damaged` and `tooHigh`.
 */
export function readFumen(text: string): Result<FumenPage[]> {
  if (typeof text !== 'string') return refuse('notFumen', 'A fumen must be text.');
  if (text.length > MAX_TEXT_LENGTH) return tooLong();
  const found = findFumen(text);
  if (!found) return refuse('notFumen', 'This is not a fumen; one begins with "v115@" or "v110@".');

  let refusal = damaged();
  for (const data of found.readings) {
    const read = data.length > MAX_DATA_LENGTH ? tooLong() : decode(`v${found.version}@${data}`);
    if (read.ok || read.reason === 'tooLong') return read;
    if (read.reason === 'tooHigh') refusal = read;
  }
  return refusal;
}
