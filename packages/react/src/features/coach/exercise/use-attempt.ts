import { useEffect, useState } from 'react';
import { useTetrisAddon } from '../../../core.ts';
import { useGameStore } from '../../../core/hooks/context.ts';
import { useLatest } from '../../../core/hooks/react-tools.ts';
import { createAttempt, type Attempt, type AttemptHost } from './attempt.ts';
import type { Exercise } from './exercise.ts';

/** Plays `exercise` in this game, and tells the latest `host`. */
export function useAttempt(exercise: Exercise | undefined, host: AttemptHost): Attempt {
  const addon = useTetrisAddon();
  const store = useGameStore('<Review>');
  const latest = useLatest(host);
  const [attempt] = useState(() => createAttempt(addon, store, latest));

  useEffect(() => attempt.mount(), [attempt]);
  useEffect(() => attempt.open(exercise), [attempt, exercise]);
  return attempt;
}
