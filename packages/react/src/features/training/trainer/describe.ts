import type { PuzzleGoal } from '../../../engine.ts';
import type { Step } from './advice.ts';
import type { TrainerWords } from './use-words.ts';

export function describeGoal(goal: PuzzleGoal, { t }: TrainerWords): string {
  switch (goal.type) {
    case 'lines':
      return t('puzzle.goalLines', { count: goal.lines });
    case 'spin': {
      const values = {
        spin: t(goal.mini ? 'miniSpin' : 'spin'),
        lines: t('lineCount', { count: goal.lines }),
      };
      return t(goal.lines ? 'puzzle.goalSpin' : 'puzzle.goalBareSpin', values);
    }
    case 'perfectClear':
      return goal.rows ? t('puzzle.goalClearWithin', { count: goal.rows }) : t('puzzle.goalClear');
    case 'shape':
      return t('puzzle.goalShape');
  }
}

/** A soft drop that stops above the floor has its count, even of one. */
export const describeSteps = (steps: readonly Step[], { t }: TrainerWords): string =>
  steps
    .map(({ move, count }) =>
      count && (count > 1 || move === 'softDrop') ? `${count}×\u00a0${t(move)}` : t(move),
    )
    .join(' › ');
