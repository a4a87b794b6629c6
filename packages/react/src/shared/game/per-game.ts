import { createStore, type StoreApi } from 'zustand/vanilla';
import { useTetrisControls, type TetrisControls } from '../../core.ts';

/** Makes a hook that gives one store for each game. Add-ons stand side by side, and so share no context. */
export function storePerGame<State>(first: () => State): () => StoreApi<State> {
  const stores = new WeakMap<TetrisControls, StoreApi<State>>();
  return function useGameStore() {
    const controls = useTetrisControls();
    const store = stores.get(controls) ?? createStore(first);
    stores.set(controls, store);
    return store;
  };
}
