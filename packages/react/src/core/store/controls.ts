import { callSafely, isEngaged, type Cleanup, type Request } from '@kostky/runtime';
import type { GameStore } from './state.ts';
import type { TetrisControls } from './types.ts';

/** What to scroll into view. The board comes last, so that it shows where they do not all fit. */
const PLAY_PARTS = ['[data-stat]', '.kostky-moves,.kostky-thumbs', '.kostky-board'];

export function reveal(root: HTMLElement): void {
  for (const part of PLAY_PARTS) {
    // A simulated DOM cannot scroll.
    root.querySelector(part)?.scrollIntoView?.({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  }
}

function createControls({ getState, actions, runtime }: GameStore): TetrisControls {
  const focus = (): void => getState().root?.focus({ preventScroll: true });

  const noteCall = (): void => actions.set({ calledAt: runtime.clock.now() });

  const request = (type: Request) => (): void => {
    focus();
    actions.request(type);
    const { root, game, session } = getState();
    if (root && isEngaged(game, session)) reveal(root);
  };

  return {
    start: request('start'),
    resume: request('resume'),
    restart: request('restart'),
    pause: () => actions.drive('player', { type: 'pause' }),
    dispatch(action) {
      noteCall();
      actions.drive('player', action);
    },
    press(move, source) {
      noteCall();
      actions.press(move, source);
    },
    release(move, source) {
      noteCall();
      actions.release(move, source);
    },
    getState: () => getState().game,
    getReplay: () => getState().log.replay(),
    focus,
  };
}

const controlsByStore = new WeakMap<GameStore, TetrisControls>();

/** The public controls for a store's actions: one object for the life of the store. */
export function controlsFor(store: GameStore): TetrisControls {
  if (!controlsByStore.has(store)) controlsByStore.set(store, createControls(store));
  return controlsByStore.get(store)!;
}

/** Calls a site's listener only when the game or its session changes. So the listener can use the controls without an endless loop. */
export const subscribeToGame = (store: GameStore, listener: () => void): Cleanup =>
  store.subscribe((now, before) => {
    if (now.game !== before.game || now.session !== before.session || now.changes !== before.changes)
      callSafely(listener);
  });
