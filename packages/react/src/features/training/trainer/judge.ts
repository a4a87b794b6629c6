import { formatBoard, type GameState, type PuzzleGoal } from '../../../engine.ts';
import { landingOf } from '../../../shared/game/stack.ts';
import { rowsOf, withCells } from '../parts/cells.ts';

/** What is left of `goal` after the hard drop that led from `before` to `after`, unless that settled it. */
export function judgeLock(
  goal: PuzzleGoal,
  before: GameState,
  after: GameState,
): PuzzleGoal | 'solved' | 'misplaced' {
  const { piece, spin } = after.events.find((event) => event.type === 'lock')!;
  const cleared = after.lines - before.lines;

  switch (goal.type) {
    case 'lines':
      return cleared >= goal.lines ? 'solved' : { ...goal, lines: goal.lines - cleared };
    case 'spin':
      return cleared >= goal.lines && (spin === 'full' || (spin === 'mini' && goal.mini)) ? 'solved' : goal;
    case 'perfectClear': {
      const isEmpty = !/\w/.test(formatBoard(after));
      if (goal.rows === undefined) return isEmpty ? 'solved' : goal;
      if (isEmpty && cleared <= goal.rows) return 'solved';
      return cleared < goal.rows ? { ...goal, rows: goal.rows - cleared } : 'misplaced';
    }
    case 'shape': {
      const { cells, clearedRows } = landingOf(before);
      const rows = rowsOf(goal.shape);
      if (cells.some(({ x, y }) => rows[y]?.[x] !== piece.type && rows[y]?.[x] !== 'G')) return 'misplaced';
      const left = withCells(rows, cells, '.').filter((_, y) => !clearedRows.includes(y));
      const shape = rowsOf(left.join('\n')).join('\n');
      return /\w/.test(shape) ? { ...goal, shape } : 'solved';
    }
  }
}
