import type { GameState } from '@kostky/rules';
import type { GameStore } from '../store/state.ts';
import { useBrowserLayoutEffect } from './react-tools.ts';

/**
 * Calls `show` after each render and whenever `select` gives something new. For what changes with each piece or
 * row, where a render would cost more than the change itself.
 */
export function useWatch<Value>(
  store: GameStore,
  select: (game: GameState) => Value,
  show: (value: Value, game: GameState) => void,
): void {
  useBrowserLayoutEffect(() => {
    let shown: Value | undefined;
    function update(): void {
      const { game } = store.getState();
      const value = select(game);
      if (value !== shown) show((shown = value), game);
    }
    update();
    return store.slow.subscribe(update);
  });
}
