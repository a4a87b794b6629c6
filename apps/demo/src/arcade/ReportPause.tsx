import { useTetrisState } from 'kostky';
import { useEffect } from 'react';

/** Tells the menu whether a game of the player's waits behind it. */
export function ReportPause({ onChange }: { onChange: (isPaused: boolean) => void }): null {
  const isPaused = useTetrisState(({ status }, { driver }) => status === 'paused' && driver === 'player');
  useEffect(() => onChange(isPaused), [isPaused, onChange]);
  return null;
}
