import { useSyncExternalStore } from 'react';
import { useTetrisControls, type TetrisControls } from '../../core.ts';
import type { Keeper } from './keeper.ts';
import type { Shelf } from './shelf.ts';

export type Trouble = 'blocked' | 'outgrown';

/** What a game has under one `storageKey`. */
export interface Storage {
  storageKey: string;
  shelf: Shelf;
  keeper: Keeper;
}

interface LinkState {
  /** It outlives `Saves`, so that a remount goes on in the same slot. */
  storage?: Storage;
  mounted?: boolean;
  /** What the player is being told. */
  trouble?: Trouble | undefined;
  toldOfBlock?: boolean;
}

/** Joins `Saves` and `Records`, which stand side by side and so share no context of their own. */
export interface Link {
  get: () => LinkState;
  set: (changes: LinkState) => void;
  subscribe: (listener: () => void) => () => void;
  /** Tells the player that storage fails, unless they know. */
  reportBlock: () => void;
}

const links = /* @__PURE__ */ new WeakMap<TetrisControls, Link>();
const ON_THE_SERVER: LinkState = {};

function createLink(): Link {
  const listeners = new Set<() => void>();
  let state: LinkState = {};

  function set(changes: LinkState): void {
    state = { ...state, ...changes };
    listeners.forEach((listener) => listener());
  }

  return {
    get: () => state,
    set,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    reportBlock() {
      if (!state.toldOfBlock) set({ toldOfBlock: true, trouble: 'blocked' });
    },
  };
}

export function useLink(): [Link, LinkState] {
  const controls = useTetrisControls();
  const link = links.get(controls) ?? createLink();
  links.set(controls, link);
  return [link, useSyncExternalStore(link.subscribe, link.get, () => ON_THE_SERVER)];
}
