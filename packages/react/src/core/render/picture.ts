import { activeCells, activePiece, cellAt, ghostCells, type Cell, type GameState } from '@kostky/rules';
import { boardVersion } from '@kostky/rules/internal';

export const COLUMNS = 10;
export const ROWS = 20;

/**
 * What each visible cell shows, row by row: `''` when empty, else its fill, followed by `a` for the active
 * piece or `g` for its ghost.
 */
export type Picture = string[];

/** Makes pictures of one game after another, reading the locked cells only when they have changed. */
export function createCamera(): (state: GameState, ghost: boolean) => Picture {
  let version: unknown;
  let locked: Picture | undefined;

  return (state, ghost) => {
    if (!locked || version !== boardVersion(state)) {
      version = boardVersion(state);
      locked = [];
      for (let y = 0; y < ROWS; y++) for (let x = 0; x < COLUMNS; x++) locked.push(cellAt(state, x, y) ?? '');
    }
    const picture = locked.slice();
    const piece = activePiece(state);
    const stamp = (cells: Cell[], kind: string): void => {
      for (const { x, y } of cells) if (y >= 0) picture[y * COLUMNS + x] = piece!.type + kind;
    };
    if (ghost) stamp(ghostCells(state), 'g');
    stamp(activeCells(state), 'a');
    return picture;
  };
}
