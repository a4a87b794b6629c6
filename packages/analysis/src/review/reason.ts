// Says why one place is worse than another. Each reason is a fact that the two boards show.
import type { Cell, PieceType } from '@kostky/rules';
import { FLOOR, PIECE_TYPES, pieceCells, type Game } from '@kostky/rules/internal';
import { ROWS, type Columns } from '../columns.ts';
import { weightsFor } from './aims.ts';
import { bumpsOf, countCells, deepGaps, fitsCleanly, topHoles, topOf, wellOf } from './board.ts';
import { spins, type Landing } from './landing.ts';

export type ReasonKind =
  | 'topOut'
  | 'closedWell'
  | 'buried'
  | 'missedSpin'
  | 'spoiledSlot'
  | 'missedClear'
  | 'overHole'
  | 'noPlace'
  | 'filledWell'
  | 'deepGap'
  | 'missedSlot'
  | 'high'
  | 'uneven';

export interface Reason {
  readonly kind: ReasonKind;
  /** The cells that were buried, the rows that could be cleared, or the rows by which the stack is higher. */
  readonly count?: number;
  /** The piece that has no place. */
  readonly piece?: PieceType;
  /** The empty cells that it is about, before any clear. */
  readonly cells?: readonly Cell[];
}

export interface Comparison {
  readonly game: Game;
  readonly own: Landing;
  readonly better: Landing;
  /** The piece in play and the previews. */
  readonly queue: readonly number[];
  /** The player's lock ended the game. */
  readonly toppedOut: boolean;
}

type Finder = (comparison: Comparison) => Reason | false;

/** A well with fewer rows ready is only a dent. */
const WELL_ROWS = 3;
/** The least difference in steps that shows at a glance. */
const BUMPS = 2;

const cellsOf = (columns: Columns): Cell[] =>
  [...columns].flatMap((column, x) =>
    Array.from({ length: ROWS }, (_, row) => row).flatMap((row) =>
      (column >> row) & 1 ? { x, y: FLOOR - row } : [],
    ),
  );

const cellsIn = ({ choice }: Landing, isIn: (x: number) => unknown): number =>
  pieceCells(choice.piece).filter(({ x }) => isIn(x)).length;

const topOut: Finder = ({ toppedOut }) => toppedOut && { kind: 'topOut' };

const buried: Finder = ({ own, better }) => {
  if (own.buried <= better.buried) return false;
  const well = wellOf(own.before);
  const closesWell = well.rows >= WELL_ROWS && own.covered[well.x] && !better.covered[well.x];
  return {
    kind: closesWell ? 'closedWell' : 'buried',
    count: countCells(own.covered),
    cells: cellsOf(own.covered),
  };
};

const missedSpin: Finder = ({ own, better }) =>
  spins(better) && !spins(own) && own.rows < 4 && { kind: 'missedSpin' };

const spoiledSlot: Finder = ({ own, better }) =>
  own.slotBefore >= 1 && own.slot < 0 && !spins(own) && better.slot >= 1 && { kind: 'spoiledSlot' };

const missedClear =
  (least: number): Finder =>
  ({ own, better }) =>
    better.rows >= own.rows + least && !spins(own) && { kind: 'missedClear', count: better.rows };

const overHole: Finder = ({ own, better }) => {
  const holes = topHoles(own.before);
  const [ownCells, betterCells] = [own, better].map((landing) => cellsIn(landing, (x) => holes[x]));
  const cells = cellsOf(holes).filter((hole) => cellsIn(own, (x) => x === hole.x));
  const isAbove = pieceCells(own.choice.piece).every(({ y }) => cells.every((hole) => y < hole.y));
  return ownCells! > 0 && !betterCells && isAbove && !own.rows && { kind: 'overHole', cells };
};

const noPlace: Finder = ({ game, own, better, queue }) => {
  const { rules } = game.position.options;
  const kind = queue[own.choice.next];
  const isStuck =
    kind !== undefined && !fitsCleanly(own.after, kind, rules) && fitsCleanly(better.after, kind, rules);
  return isStuck && { kind: 'noPlace', piece: PIECE_TYPES[kind]! };
};

const filledWell: Finder = ({ game, own, better }) => {
  const well = wellOf(own.before);
  const fills = (landing: Landing): boolean => cellsIn(landing, (x) => x === well.x) > 0;
  const isWanted = weightsFor(game).wellDepth > 0 && well.rows >= WELL_ROWS;
  return isWanted && fills(own) && !fills(better) && own.rows < 4 && !spins(own) && { kind: 'filledWell' };
};

const deepGap: Finder = ({ own, better }) => {
  const [had, gaps] = [deepGaps(own.before), deepGaps(own.after)];
  const isNew =
    gaps.some((x) => !had.includes(x) && x !== wellOf(own.after).x) || gaps.length > Math.max(1, had.length);
  return isNew && gaps.length > deepGaps(better.after).length && { kind: 'deepGap' };
};

const missedSlot: Finder = ({ own, better }) =>
  better.slot >= 1 && own.slot < 0 && !spins(own) && { kind: 'missedSlot' };

const high =
  (least: number): Finder =>
  ({ own, better }) => {
    const count = topOf(own.after) - topOf(better.after);
    return count >= least && topOf(own.after) > topOf(own.before) && { kind: 'high', count };
  };

const uneven: Finder = ({ own, better }) =>
  bumpsOf(own.after) >= bumpsOf(better.after) + BUMPS && { kind: 'uneven' };

/** What matters most comes first. */
const FINDERS: readonly Finder[] = [
  topOut,
  buried,
  missedSpin,
  spoiledSlot,
  missedClear(2),
  high(3),
  overHole,
  noPlace,
  filledWell,
  deepGap,
  missedSlot,
  missedClear(1),
  high(2),
  uneven,
  high(1),
];

export function findReason(comparison: Comparison): Reason | undefined {
  for (const find of FINDERS) {
    const reason = find(comparison);
    if (reason) return reason;
  }
  return undefined;
}
