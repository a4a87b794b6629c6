import { useEffect, useState, type ReactElement } from 'react';
import { createTetrisStore, type TetrisStore } from '../core.ts';
import type { Action } from '../engine.ts';

/** An action, hard drops until the game ends, or a press of the button with such a name. */
type Step = Action['type'] | 'dropToTheEnd' | RegExp;

/** What brings a new game to the moment that a story is about. Unlike a play function, it takes no focus. */
export type Scene = readonly Step[];

/** A scene takes no time, so without this a result would show a pace of thousands. */
const MS_A_PIECE = 800;

function drop(store: TetrisStore): void {
  store.dispatch({ type: 'tick', ms: MS_A_PIECE });
  store.dispatch({ type: 'hardDrop' });
}

function act(step: Step, store: TetrisStore, page: HTMLElement): void {
  if (step instanceof RegExp) {
    const buttons = [...page.querySelectorAll('button')];
    buttons.find((button) => step.test(button.ariaLabel ?? button.textContent))!.click();
  } else if (step === 'dropToTheEnd') {
    while (store.getState().status === 'playing') drop(store);
  } else if (step === 'hardDrop') {
    drop(store);
  } else {
    store.dispatch({ type: step } as Action);
  }
}

interface StageProps {
  scene?: Scene;
  page: HTMLElement;
  children: (store: TetrisStore) => ReactElement;
}

/** Gives its child a game, and plays the scene in it. A new `key` plays it again in a new game. */
export function Stage({ scene, page, children }: StageProps): ReactElement {
  const [store] = useState(createTetrisStore);
  const [steps] = useState(scene);
  useEffect(() => steps?.forEach((step) => act(step, store, page)), [steps, store, page]);
  return children(store);
}
