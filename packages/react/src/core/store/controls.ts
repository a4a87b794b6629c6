import { callSafely, isEngaged, type Cleanup, type Request } from '@kostky/runtime';
import type { GameStore } from './state.ts';
import type { TetrisControls } from './types.ts';

/** What a player needs to see. The board comes last, so that it wins where they do not all fit. */
const PLAY_PARTS = ['[data-stat]', '.kostky-moves,.kostky-thumbs', '.kostky-board'];

function reveal(root: HTMLElement): void {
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

/** The public face of a store's actions: one object for the life of the store. */
export function controlsFor(store: GameStore): TetrisControls {
  if (!controlsByStore.has(store)) controlsByStore.set(store, createControls(store));
  return controlsByStore.get(store)!;
}

/** Tells a site's listener only of what it can see, so that it may call the controls without being called for ever. */
export const subscribeToGame = (store: GameStore, listener: () => void): Cleanup =>
  store.subscribe((now, before) => {
    if (now.game !== before.game || now.session !== before.session || now.changes !== before.changes)
      callSafely(listener);
  });
