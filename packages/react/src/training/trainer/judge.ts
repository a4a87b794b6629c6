import { COLUMNS, landingOf } from '../../addons/stack.ts';
import { formatBoard, type GameState, type PuzzleGoal } from '../../engine.ts';
import { padRows } from './position.ts';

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
      const letters = [...goal.shape];
      for (const { x, y } of cells) {
        const index = y * (COLUMNS + 1) + x;
        if (letters[index] !== piece.type && letters[index] !== 'G') return 'misplaced';
        letters[index] = '.';
      }
      const rows = letters.join('').split('\n');
      const shape = padRows(rows.filter((_, y) => !clearedRows.includes(y))).join('\n');
      return /\w/.test(shape) ? { ...goal, shape } : 'solved';
    }
  }
}
