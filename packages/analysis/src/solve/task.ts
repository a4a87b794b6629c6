import type { Shape, Spin } from '@kostky/rules/internal';
import type { Columns } from '../columns.ts';

/** The progress of a task whose goal is met. */
export const DONE = -1;

/** A goal as the search sees it. What the board does not tell, such as the rows still to clear, is one number: the progress. */
export interface Task {
  /** The progress at the start. */
  readonly start: number;
  /** The most pieces that it may take. */
  readonly pieces: number;
  /** Whether places that differ only in their spin are different. */
  readonly spins?: boolean;
  /** Whether a piece may lock with its box at `x` and `row`. */
  allows(progress: number, kind: number, shape: Shape, x: number, row: number): boolean;
  /** The progress after a lock that cleared `rows`, as bits, and left `columns`. */
  after(progress: number, columns: Columns, rows: number, spin: Spin): number;
  /**
   * Whether the goal is certain to be missed with `count` more pieces. They come from `kinds`, which has one to spare
   * if it can stay in the hold.
   */
  isHopeless(progress: number, columns: Columns, count: number, kinds: readonly number[]): boolean;
}
