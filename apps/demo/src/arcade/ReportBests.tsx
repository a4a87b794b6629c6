import { useTetrisBests, useTetrisMessages } from 'kostky';
import { rankedBy, type Mode } from 'kostky/engine';
import { useEffect } from 'react';

/** The player's best result in each mode, ready to show. */
export type Bests = Partial<Record<Mode, string>>;

/** Hands the records out of the game, to the menu beside it. */
export function ReportBests({ onBests }: { onBests: (bests: Bests) => void }): null {
  const games = useTetrisBests();
  const { formatTime, formatNumber } = useTetrisMessages();

  useEffect(() => {
    const bests: Bests = {};
    for (const { rules, mode, goal, elapsedMs, score } of games ?? []) {
      if (rules !== 'modern' || goal) continue;
      bests[mode] = rankedBy({ mode }) === 'time' ? formatTime(elapsedMs) : formatNumber(score);
    }
    onBests(bests);
  }, [games, formatTime, formatNumber, onBests]);

  return null;
}
