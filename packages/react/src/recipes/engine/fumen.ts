import { parseBoard } from 'kostky/engine';
import {
  readFumen,
  writeFumen,
} from 'kostky/fumen';

interface Args {
  board: string;
  comment: string;
}

export function share({
  board,
  comment,
}: Args): object {
  const rows = parseBoard(board);
  if (!rows.ok) return { parseBoard: rows };

  const text = writeFumen([
    { setup: { board }, comment },
  ]);
  return {
    parseBoard: rows.value.join('\n'),
    writeFumen: text,
    readFumen: readFumen(`Try ${text} today`),
  };
}
