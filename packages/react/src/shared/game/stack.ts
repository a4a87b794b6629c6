import { activeCells, cellAt, reduce, type Cell, type GameState } from '../../engine.ts';

export const COLUMNS = 10;
export const ROWS = 20;

/** How high the locked cells stand in each column, from the left. */
export function columnHeights(state: GameState): number[] {
  return Array.from({ length: COLUMNS }, (_, x) => {
    let height = ROWS;
    while (height && !cellAt(state, x, ROWS - height)) height--;
    return height;
  });
}

/** What a hard drop would do, also under rules that show no ghost and in a pause. */
export function landingOf(state: GameState): { cells: Cell[]; clearedRows: readonly number[] } {
  const dropped = reduce(reduce(state, { type: 'resume' }), { type: 'hardDrop' });
  const rows = dropped.events.find((event) => event.type === 'hardDrop')?.rows ?? 0;
  return {
    cells: activeCells(state).map(({ x, y }) => ({ x, y: y + rows })),
    clearedRows: dropped.events.find((event) => event.type === 'clear')?.rows ?? [],
  };
}
