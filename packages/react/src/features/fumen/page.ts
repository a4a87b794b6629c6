import type { Piece, PieceType, Setup } from '@kostky/rules';
import { FLOOR, pieceCells } from '@kostky/rules/internal';
import { Mino } from 'tetris-fumen';

/** One page of a fumen. */
export interface FumenPage {
  /**
   * The `board`, and the `queue` and `hold` of a quiz, each only if there is one. A game refuses a board of
   * over 20 rows and a queue of over 1000 pieces, which a fumen can have.
   */
  setup: Setup;
  /** Plain text, without the quiz. */
  comment: string;
  /** The piece that the page shows on top of its board. */
  piece?: Piece;
}

/** Decoding slows with the square of the length. */
export const MAX_DATA_LENGTH = 30_000;
export const MAX_PAGES = 2000;
/** The format counts a comment as `escape` writes it. */
export const MAX_ESCAPED_COMMENT = 4095;
/** Three rows more than a game's board. */
export const FUMEN_HEIGHT = 23;

const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const;

/** Fumen places a piece by its centre, with rows counted from the floor. This is how far that is from our box. */
function centreOffset(type: PieceType, rotation: Piece['rotation']): { x: number; y: number } {
  const ours = pieceCells({ type, rotation, x: 0, y: 0 });
  const theirs = new Mino(type, ROTATIONS[rotation], 0, 0).positions();
  return {
    x: Math.min(...ours.map(({ x }) => x)) - Math.min(...theirs.map(({ x }) => x)),
    y: Math.min(...ours.map(({ y }) => y)) + Math.max(...theirs.map(({ y }) => y)),
  };
}

export function toPiece(mino: Mino): Piece {
  const type = mino.type as PieceType;
  const rotation = ROTATIONS.indexOf(mino.rotation) as Piece['rotation'];
  const offset = centreOffset(type, rotation);
  return { type, rotation, x: mino.x - offset.x, y: FLOOR - mino.y - offset.y };
}

export function toMino({ type, rotation, x, y }: Piece): Mino {
  const offset = centreOffset(type, rotation);
  return new Mino(type, ROTATIONS[rotation], x + offset.x, FLOOR - y - offset.y);
}
