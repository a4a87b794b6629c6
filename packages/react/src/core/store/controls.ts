import { callApart } from '../dom/errors.ts';
import type { Cleanup } from '../dom/listen.ts';
import { isEngaged, type Entrance, type GameStore } from './state.ts';
import type { TetrisControls } from './types.ts';

/** What a player needs to see. The board comes last, so that it wins where they do not all fit. */
const PLAY_PARTS = ['[data-stat]', '.kostky-moves,.kostky-thumbs', '.kostky-board'];

function reveal(root: HTMLElement): void {
  for (const part of PLAY_PARTS) {
    // A simulated DOM cannot scroll.
    root.querySelector(part)?.scrollIntoView?.({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  }
}

function createControls({ getState }: GameStore): TetrisControls {
  const { actions } = getState();
  const focus = (): void => getState().root?.focus({ preventScroll: true });

  const enter = (entrance: Entrance) => (): void => {
    focus();
    (getState().referees[0]?.onEnter ?? actions.countIn)(entrance);
    const state = getState();
    if (state.root && isEngaged(state)) reveal(state.root);
  };

  return {
    start: enter('start'),
    resume: enter('resume'),
    restart: enter('restart'),
    pause: () => actions.drive('player', { type: 'pause' }),
    dispatch(action) {
      actions.noteCall();
      actions.drive('player', action);
    },
    press(move, source) {
      actions.noteCall();
      actions.press(move, source);
    },
    release(move, source) {
      actions.noteCall();
      actions.release(move, source);
    },
    getState: () => getState().game,
    getReplay: () => getState().recorder.text(),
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
      callApart(listener);
  });
