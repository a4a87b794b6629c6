import { PIECE_TYPES, WIDTH } from '@kostky/rules/internal';
import { countBits, removeRows, type Columns } from '../columns.ts';
import { DONE, type Task } from './task.ts';

/** What is left of the shape once some of its rows have been cleared. */
interface Remains {
  readonly cells: Columns;
  /** For each kind, the cells that it may cover. */
  readonly open: Columns[];
  /** For each row, its bit in the whole shape. */
  readonly origins: number[];
}

const cellsWith = (rows: readonly string[], letters: string): Columns =>
  Int32Array.from({ length: WIDTH }, (_, x) =>
    rows.reduce((column, row) => (column << 1) | Number(letters.includes(row[x]!)), 0),
  );

function remainsOf(rows: readonly string[], cleared: number): Remains {
  const left = (letters: string): Columns => {
    const columns = cellsWith(rows, letters);
    removeRows(columns, cleared);
    return columns;
  };
  return {
    cells: left(`G${PIECE_TYPES.join('')}`),
    open: PIECE_TYPES.map((type) => left(`G${type}`)),
    origins: rows.map((_, row) => 1 << row).filter((bit) => !(bit & cleared)),
  };
}

const countMissing = ({ cells }: Remains, columns: Columns): number =>
  cells.reduce((sum, column, x) => sum + countBits(column & ~columns[x]!), 0);

/** The task of covering `rows`, in notation, if whole pieces can. Its progress is the rows cleared, as bits. */
export function* shapeTasks(start: Columns, rows: readonly string[]): Generator<Task> {
  const known = new Map<number, Remains>();
  const remains = (cleared: number): Remains =>
    known.get(cleared) ?? known.set(cleared, remainsOf(rows, cleared)).get(cleared)!;
  const pieces = countMissing(remains(0), start) / 4;
  if (!pieces || !Number.isInteger(pieces)) return;

  yield {
    start: 0,
    pieces,
    allows(cleared, kind, { cells }, x, row) {
      const open = remains(cleared).open[kind]!;
      return cells.every((cell) => (open[x + cell.x]! >> (row - cell.y)) & 1);
    },
    after(before, columns, full) {
      const cleared = remains(before).origins.reduce(
        (all, bit, row) => ((full >> row) & 1 ? all | bit : all),
        before,
      );
      return countMissing(remains(cleared), columns) ? cleared : DONE;
    },
    isHopeless: () => false,
  };
}
