import type { RoomView } from '@kostky/protocol';
import { seatsIn } from './context.ts';

export interface TableRow {
  seat: number;
  /** Equal points share it. */
  rank: number;
  points: number;
}

/** The running table, from the most points down. */
export function tableOf({ seats }: RoomView): TableRow[] {
  const rows = seatsIn(seats)
    .filter((seat) => seats[seat]!.plays || seats[seat]!.points)
    .map((seat) => ({ seat, points: seats[seat]!.points }))
    .sort((a, b) => b.points - a.points);
  return rows.map((row) => ({ ...row, rank: rows.findIndex(({ points }) => points === row.points) + 1 }));
}

/** A spreadsheet would run a name that begins like a formula. */
const toCell = (value: string | number): string =>
  typeof value === 'number'
    ? `${value}`
    : `"${value.replace(/^[=+\-@＝＋－＠]/, "'$&").replaceAll('"', '""')}"`;

/** The byte-order mark tells Excel that it is UTF-8. */
export const toCsv = (rows: (string | number)[][], separator: string): string =>
  `\ufeff${rows.map((row) => `${row.map(toCell).join(separator)}\r\n`).join('')}`;
