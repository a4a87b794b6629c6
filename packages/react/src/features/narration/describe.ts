import type { Translator } from '../../core.ts';
import {
  activePiece,
  cellAt,
  heldPiece,
  nextPieces,
  type Cell,
  type GameState,
  type Piece,
} from '../../engine.ts';
import { columnHeights, landingOf, ROWS } from '../../shared/game/stack.ts';
import type { Word } from './words.ts';

export type Translate = Translator<Word>['t'];

const POINTS = ['Up', 'Right', 'Down', 'Left'] as const;
/** Where the hook of a J is in each rotation. An L's is one step ahead. */
const HOOKS = ['TopLeft', 'TopRight', 'BottomRight', 'BottomLeft'] as const;

function poseOf({ type, rotation }: Piece): Word[] {
  if (type === 'O') return [];
  if (type === 'T') return [`narration.points${POINTS[rotation]}`];
  const lie = rotation % 2 ? 'narration.upright' : 'narration.flat';
  if (type !== 'J' && type !== 'L') return [lie];
  return [lie, `narration.hook${HOOKS[(rotation + Number(type === 'L')) % 4]!}`];
}

/** The empty cells that a piece in this place shuts in beneath what is left of it after a clear. */
function gapsUnder(state: GameState, cells: Cell[], clearedRows: readonly number[]): number {
  const isEmpty = (x: number, y: number): boolean =>
    y < ROWS && !cellAt(state, x, y) && !cells.some((cell) => cell.x === x && cell.y === y);
  const roofed = cells.filter(({ y }) => !clearedRows.includes(y)).map(({ x }) => x);
  let gaps = 0;
  for (const { x, y } of cells) {
    if (roofed.includes(x)) for (let below = y + 1; isEmpty(x, below); below++) gaps++;
  }
  return gaps;
}

/** How much to say: all of a new piece, its pose after a turn, or only its place after a shift. */
export type Detail = 'piece' | 'pose' | 'place';

/** The piece in play and what dropping it would do; empty if there is none. */
export function describePiece(state: GameState, t: Translate, detail: Detail): string {
  const piece = activePiece(state);
  if (!piece) return '';
  const { cells, clearedRows } = landingOf(state);
  const from = Math.min(...cells.map(({ x }) => x)) + 1;
  const to = Math.max(...cells.map(({ x }) => x)) + 1;
  const height = ROWS - 1 - Math.max(...cells.map(({ y }) => y));
  const gaps = gapsUnder(state, cells, clearedRows);
  const columns = to === from ? 'column' : to === from + 1 ? 'twoColumns' : 'columns';

  const phrases = [
    detail === 'piece' && t('narration.piece', { piece: piece.type }),
    ...(detail === 'place' ? [] : poseOf(piece).map((word) => t(word))),
    t(`narration.${columns}`, { from, to }),
    t(height ? 'narration.atHeight' : 'narration.onFloor', { height }),
    clearedRows.length && t('narration.clears', { count: clearedRows.length }),
    gaps && t('narration.gaps', { count: gaps }),
  ];
  return `${phrases.filter(Boolean).join(', ')}.`;
}

/** The piece in play, with what the previews and the hold box show. */
export function describeAllPieces(state: GameState, t: Translate): string {
  const next = nextPieces(state);
  const held = heldPiece(state);
  const sentences = [
    describePiece(state, t, 'piece'),
    next.length && t('narration.next', { pieces: next.join(', ') }),
    held && t('narration.held', { piece: held }),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function describeHeights(state: GameState, t: Translate): string {
  return t('narration.heights', { heights: columnHeights(state).join(', ') });
}
