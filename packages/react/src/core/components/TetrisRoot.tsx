import { cleanUpAll } from '@kostky/runtime';
import { forwardRef, useRef } from 'react';
import { useStore } from 'zustand';
import { undoHeightQuirks } from '../dom/quirks.ts';
import { useGameView } from '../hooks/context.ts';
import { useBrowserLayoutEffect, useLatest } from '../hooks/react-tools.ts';
import { pauseOnLeave } from '../input/focus.ts';
import { bindKeyboard, type Keyboard } from '../input/keyboard.ts';
import { guardResult } from '../input/result-guard.ts';
import { GoBackOffer } from './GoBackOffer.tsx';
import { LiveRegion } from './LiveRegion.tsx';
import { useElement, withClass, type PartProps } from './part.ts';

/**
 * The element that takes focus, hears the keys and carries the theme; every visible part goes inside it.
 * It has the class `kostky`, and `data-status`, `data-driver`, `data-theme` and, during a countdown, `data-countdown`.
 */
export const TetrisRoot = forwardRef<HTMLDivElement, PartProps>(function TetrisRoot(props, ref) {
  const view = useGameView('<TetrisRoot>');
  const { store, keyScope } = view;
  const beat = useStore(store.slow, ({ session }) => session.countdown);
  const element = useElement(ref);
  const latest = useLatest(view);
  const keyboard = useRef<Keyboard | null>(null);

  useBrowserLayoutEffect(() => {
    store.actions.set({ root: element.current });
    return cleanUpAll(undoHeightQuirks(element.current!), guardResult(element.current!, store), () =>
      store.actions.set({ root: null }),
    );
  }, [element, store]);

  useBrowserLayoutEffect(
    () => (keyScope === 'focus' ? pauseOnLeave(element.current!, store) : undefined),
    [element, store, keyScope],
  );

  useBrowserLayoutEffect(() => {
    if (keyScope === 'none') return;
    keyboard.current = bindKeyboard(element.current!, store, keyScope === 'document', () => {
      const { preferences, captureEscape } = latest.current;
      return { keys: preferences.keys, captureEscape };
    });
    return cleanUpAll(keyboard.current.unbind, () => (keyboard.current = null));
  }, [element, latest, store, keyScope]);

  return (
    <div
      // Screen readers pass the arrow keys on only to an application.
      role={keyScope === 'none' ? 'group' : 'application'}
      aria-label={view.t('game')}
      tabIndex={keyScope === 'none' ? -1 : 0}
      lang={view.locale}
      dir="ltr"
      data-status={view.status}
      {...withClass('kostky', props)}
      ref={element}
      data-driver={view.driver}
      data-theme={view.preferences.theme}
      data-countdown={beat}
      data-hand={view.preferences.leftHanded ? 'left' : undefined}
      data-gestures={view.preferences.gesturesOnly || undefined}
      onKeyDown={(event) => {
        props.onKeyDown?.(event);
        // React also bubbles keys out of a child's portal, which is not part of the game.
        if (!event.currentTarget.contains(event.target as Node)) return;
        keyboard.current?.keyDown(event.nativeEvent, () => event.stopPropagation());
      }}
    >
      {props.children}
      <GoBackOffer />
      <LiveRegion />
    </div>
  );
});
