import type { Move, PuzzleGoal } from '../../../engine.ts';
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

/** The moves before the hard drop, with repeats counted. A soft drop is held until the piece is there. */
export function describeMoves(moves: readonly Move[], { t }: TrainerWords): string {
  const runs: { move: Move; count: number }[] = [];
  for (const move of moves.length > 1 ? moves.slice(0, -1) : moves) {
    if (runs.at(-1)?.move === move) runs.at(-1)!.count++;
    else runs.push({ move, count: 1 });
  }
  return runs
    .map(({ move, count }) => (count > 1 && move !== 'softDrop' ? `${count}×\u00a0${t(move)}` : t(move)))
    .join(' › ');
}
