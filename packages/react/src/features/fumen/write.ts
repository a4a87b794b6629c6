import { createGame, gameOptions, parseBoard, type Piece, type Setup } from '@kostky/rules';
import { fail, HEIGHT, WIDTH } from '@kostky/rules/internal';
import { encoder, Field, type EncodePage, type Mino } from 'tetris-fumen';
import { cellsOfRows, stepBetween } from './flags.ts';
import { FUMEN_HEIGHT, MAX_DATA_LENGTH, MAX_ESCAPED_COMMENT, MAX_PAGES, toMino } from './page.ts';
import { endsInSecondQuiz, writeQuiz } from './quiz.ts';

interface PageToWrite {
  setup?: Setup;
  comment?: string;
  piece?: Piece;
}

interface CheckedPage {
  cells: string;
  text: string;
  operation: Mino | undefined;
}

/** Checks a setup as a game does, but takes as many rows and pieces as a fumen can have. */
function checkSetup(setup: Setup): Setup {
  const lines = typeof setup.board === 'string' ? setup.board.trim().split('\n') : [];
  const above = parseBoard(lines.slice(0, -HEIGHT).join('\n'));
  if (!above.ok) fail(`options.setup.board: ${above.message}`);
  if (lines.length > FUMEN_HEIGHT) fail(`a board in a fumen must be at most ${FUMEN_HEIGHT} rows.`);
  const isHigh = above.value.length > 0;
  const isClean = typeof setup.queue === 'string' && /^[IJLOSTZ]+$/.test(setup.queue);
  const playable = {
    ...setup,
    ...(isHigh && { board: lines.slice(-HEIGHT).join('\n') }),
    ...(isClean && { queue: '' }),
  };
  const checked = gameOptions(createGame({ setup: playable })).setup ?? {};
  const below = (checked.board ?? '').replaceAll('\n', '').padStart(HEIGHT * WIDTH, '.');
  return { ...checked, board: cellsOfRows([...above.value, below]), ...(isClean && { queue: setup.queue }) };
}

function checkPage({ setup, comment = '', piece }: PageToWrite, index: number): CheckedPage {
  const { board, queue = '', hold = '', active } = checkSetup(setup ?? {});
  const text = writeQuiz(hold, (active?.type ?? '') + queue, comment);
  // The library would cut a longer one without a word.
  if (escape(text).length > MAX_ESCAPED_COMMENT) {
    fail(`the comment of page ${index + 1} is too long for a fumen; 500 characters always fit.`);
  }
  const shown = piece ?? active;
  const operation = shown && toMino(shown);
  if (operation && !operation.isValid()) fail(`the piece of page ${index + 1} is off the board.`);
  return { cells: board!, text, operation };
}

const inFumenLetters = (cells: string): string => cells.replaceAll('.', '_').replaceAll('G', 'X');

function toEncodePage(
  { cells, text, operation }: CheckedPage,
  index: number,
  all: CheckedPage[],
): EncodePage {
  const { flags, garbage } =
    operation && endsInSecondQuiz(text)
      ? { flags: { lock: false }, garbage: undefined }
      : stepBetween(cells, operation, all[index + 1]?.cells);
  const field = Field.create(inFumenLetters(cells), garbage && inFumenLetters(garbage));
  return { field, comment: text, operation, flags };
}

/**
 * Writes pages as a v115 fumen. A queue and a held piece become a quiz, and `setup.active` its first piece.
 * It takes whatever `readFumen` gives.
 * @throws If a setup is bad, or the pages are more than `readFumen` would take.
 */
export function writeFumen(pages: readonly PageToWrite[]): string {
  if (!Array.isArray(pages) || !pages.length || pages.length > MAX_PAGES) {
    fail(`writeFumen needs 1 to ${MAX_PAGES} pages, such as [{ setup: { queue: 'TIO' } }].`);
  }
  const fumen = encoder.encode(pages.map(checkPage).map(toEncodePage));
  if (fumen.replaceAll('?', '').length - 'v115@'.length > MAX_DATA_LENGTH) {
    fail(`the fumen would be longer than ${MAX_DATA_LENGTH} characters; split its pages.`);
  }
  return fumen;
}
