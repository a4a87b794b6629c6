import { createGame, gameOptions, type Piece, type Setup } from '@kostky/rules';
import { encoder, Field, type EncodePage } from 'tetris-fumen';
import { MAX_DATA_LENGTH, MAX_PAGES, toMino } from './page.ts';
import { writeQuiz } from './quiz.ts';

/** The format counts a comment as `escape` writes it, and the library would cut a longer one without a word. */
const MAX_ESCAPED_COMMENT = 4095;

interface PageToWrite {
  setup?: Setup;
  comment?: string;
  piece?: Piece;
}

function toEncodePage({ setup, comment = '', piece }: PageToWrite, index: number): EncodePage {
  const { board = '', queue = '', hold = '', active } = gameOptions(createGame({ setup })).setup ?? {};
  const text = writeQuiz(hold, (active?.type ?? '') + queue, comment);
  if (escape(text).length > MAX_ESCAPED_COMMENT) {
    throw new Error(
      `kostky: the comment of page ${index + 1} is too long for a fumen; 500 characters always fit.`,
    );
  }
  const shown = piece ?? active;
  const operation = shown && toMino(shown);
  if (operation && !operation.isValid())
    throw new Error(`kostky: the piece of page ${index + 1} is off the board.`);
  const field = Field.create(board.replaceAll('\n', '').replaceAll('.', '_').replaceAll('G', 'X'));
  // Unless `lock` is stated, the encoder does not follow a quiz as a decoder will.
  return { field, comment: text, operation, flags: { lock: true } };
}

/**
 * Writes pages as a v115 fumen. A queue and a held piece become a quiz, and `setup.active` its first piece.
 * @throws If a setup is bad, or the pages are more than `readFumen` would take.
 */
export function writeFumen(pages: readonly PageToWrite[]): string {
  if (!Array.isArray(pages) || !pages.length || pages.length > MAX_PAGES) {
    throw new Error(
      `kostky: writeFumen needs 1 to ${MAX_PAGES} pages, such as [{ setup: { queue: 'TIO' } }].`,
    );
  }
  const fumen = encoder.encode(pages.map(toEncodePage));
  if (fumen.replaceAll('?', '').length - 'v115@'.length > MAX_DATA_LENGTH) {
    throw new Error(`kostky: the fumen would be longer than ${MAX_DATA_LENGTH} characters; split its pages.`);
  }
  return fumen;
}
