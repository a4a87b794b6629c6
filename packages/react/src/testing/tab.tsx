import { act, fireEvent, render, within } from '@testing-library/react';
import { StrictMode, type ReactNode } from 'react';
import type { Action } from '../engine.ts';
import {
  Tetris,
  useTetrisAddon,
  useTetrisControls,
  useTetrisPreferences,
  type TetrisProps,
} from '../index.ts';

export { setHidden, wait } from './game.tsx';

function useSeams() {
  return { addon: useTetrisAddon(), controls: useTetrisControls(), ...useTetrisPreferences() };
}

/** Mounts a game with add-ons under StrictMode, as one browser tab would. */
export function openTab(children: ReactNode, props: TetrisProps = {}) {
  const seams = {} as ReturnType<typeof useSeams>;
  function Probe() {
    Object.assign(seams, useSeams());
    return null;
  }
  const game = (addons: ReactNode, changes?: TetrisProps) => (
    <Tetris {...props} {...changes}>
      <Probe />
      {addons}
    </Tetris>
  );
  const { container, rerender, unmount } = render(game(children), { wrapper: StrictMode });
  const play = (...types: Action['type'][]) =>
    act(() => types.forEach((type) => seams.controls.dispatch({ type } as Action)));

  return Object.assign(seams, {
    page: within(container),
    root: container.firstElementChild as HTMLElement,
    play,
    state: () => seams.controls.getState(),
    /** Drops pieces where they spawn until the game is over. */
    finish: () => play(...Array(60).fill('hardDrop')),
    update: (addons: ReactNode, changes?: TetrisProps) => rerender(game(addons, changes)),
    close: unmount,
  });
}

/** Presses and releases each key on `target`. */
export function tap(target: Element, ...keys: string[]) {
  for (const key of keys) {
    fireEvent.keyDown(target, { key });
    fireEvent.keyUp(target, { key });
  }
}
