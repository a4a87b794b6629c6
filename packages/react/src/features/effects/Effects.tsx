import { useEffect } from 'react';
import { useGameView } from '../../core/hooks/context.ts';
import { useLatest } from '../../core/hooks/react-tools.ts';
import type { GameStore } from '../../core/store/state.ts';
import { bindEffects } from './bind-effects.ts';

/** A match and a viewer have effects of their own, which a site's `<Effects>` must not double. */
const bound = new WeakSet<GameStore>();

/** Plays the effects of the nearest game. The end of `rival` is its win. */
export function useEffects(rival?: GameStore): void {
  const { store, t, preferences } = useGameView('<Effects>');
  const { effects: strength = 1 } = preferences;
  const words = useLatest(t);

  useEffect(() => {
    if (!strength || bound.has(store)) return;
    bound.add(store);
    const unbind = bindEffects(store, strength, words, rival);
    return () => {
      bound.delete(store);
      unbind();
    };
  }, [store, strength, words, rival]);
}

/**
 * Gives the board weight: it yields to drops and walls, rows burst, combos glow, and feats and endings get a
 * moment. The player's strength of effects scales it all, and reduced motion turns it off.
 */
export function Effects(): null {
  useEffects();
  return null;
}
