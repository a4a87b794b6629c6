import { forwardRef, useRef } from 'react';
import { guardResult } from '../input/aftermath.ts';
import { pauseOnLeave } from '../input/focus.ts';
import { bindKeyboard } from '../input/keyboard.ts';
import { announce } from '../messages/announce.ts';
import { useScene, type Scene } from '../store/context.ts';
import { useBrowserLayoutEffect, useLatest } from '../store/react-tools.ts';
import type { Undo } from '../store/types.ts';
import { addTo, undoAll, windowOf } from '../store/undo.ts';
import { useElement, withClass, type PartProps } from './part.ts';

declare const process: { env: { NODE_ENV?: string } };

function warnIfUnstyled(root: HTMLElement): void {
  if (root.isConnected && windowOf(root).getComputedStyle(root.lastElementChild!).position !== 'absolute') {
    console.warn("kostky: the stylesheet is missing. Add import 'kostky/styles.css'.");
  }
}

function bindRoot(
  root: HTMLElement,
  latest: { readonly current: Scene },
  keyDown: { current?: (event: KeyboardEvent) => void },
): Undo {
  const { store, keyScope } = latest.current;
  const undos = [
    guardResult(root, store),
    addTo(store.runner.eventListeners, (event, state) => {
      if (store.runner.session.driver === 'player')
        announce(root.lastElementChild!, event, state, latest.current);
    }),
    () => (store.root = keyDown.current = undefined),
  ];
  store.root = root;
  if (process.env.NODE_ENV === 'development') warnIfUnstyled(root);
  if (keyScope === 'focus') undos.push(pauseOnLeave(root, store));
  if (keyScope !== 'none') {
    const keyboard = bindKeyboard(
      root,
      store,
      keyScope === 'document',
      () => latest.current.preferences.keys,
    );
    keyDown.current = keyboard.keyDown;
    undos.push(keyboard.unbind);
  }
  return undoAll(...undos);
}

/**
 * The element that takes focus, hears the keys and carries the theme; every visible part goes inside it.
 * It has the class `kostky`, and `data-status`, `data-driver` and `data-theme`.
 */
export const TetrisRoot = forwardRef<HTMLDivElement, PartProps>((props, ref) => {
  const scene = useScene('<TetrisRoot>');
  const { store, keyScope } = scene;
  const element = useElement(ref);
  const latest = useLatest(scene);
  const keyDown = useRef<(event: KeyboardEvent) => void>(undefined);
  useBrowserLayoutEffect(
    () => bindRoot(element.current!, latest, keyDown),
    [element, latest, store, keyScope],
  );

  return (
    <div
      // Screen readers pass the arrow keys on only to an application.
      role={keyScope === 'none' ? 'group' : 'application'}
      aria-label={scene.t('game')}
      tabIndex={keyScope === 'none' ? -1 : 0}
      lang={scene.locale}
      dir="ltr"
      {...withClass('kostky', props)}
      ref={element}
      data-status={scene.status}
      data-driver={scene.driver}
      data-theme={scene.preferences.theme}
      onKeyDown={(event) => {
        props.onKeyDown?.(event);
        // React also bubbles keys out of a child's portal, which is not part of the game.
        if (event.currentTarget.contains(event.target as Node)) keyDown.current?.(event.nativeEvent);
      }}
    >
      {props.children}
      <div className="kostky-unseen" role="status" aria-live="polite" />
    </div>
  );
});
