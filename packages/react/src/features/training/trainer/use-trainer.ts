import { useEffect, useRef, useState } from 'react';
import { useTetrisAddon, useTetrisControls } from '../../../core.ts';
import { useGameStore } from '../../../core/hooks/context.ts';
import { createTrainer, type Trainer, type TrainerCallbacks } from './trainer.ts';

/** The trainer of this game, which tells the latest `host`. */
export function useTrainer(host: TrainerCallbacks): Trainer {
  const addon = useTetrisAddon();
  const controls = useTetrisControls();
  const store = useGameStore('<Puzzle>');
  const latest = useRef(host);
  const [trainer] = useState(() => createTrainer(addon, controls, store, latest));

  useEffect(() => {
    latest.current = host;
  });
  useEffect(() => trainer.mount(), [trainer]);
  return trainer;
}
