import { forwardRef, useEffect, useRef } from 'react';
import { guardResult } from '../input/aftermath.ts';
import { pauseOnLeave } from '../input/focus.ts';
import { bindKeyboard, type Keyboard } from '../input/keyboard.ts';
import { useTetrisMessages } from '../messages/use-messages.ts';
import { useGame } from '../store/context.ts';
import type { GameStore } from '../store/game-store.ts';
import { useTetrisState } from '../store/hooks.ts';
import { useTetrisPreferences } from '../store/preferences.ts';
import { useBrowserLayoutEffect, useLatest } from '../store/react-tools.ts';
import type { Undo } from '../store/types.ts';
import { undoAll, windowOf } from '../store/undo.ts';
import { Announcer } from './Announcer.tsx';
import { useElement, withClass, type PartProps } from './part.ts';

declare const process: { env: { NODE_ENV?: string } };

function attach(root: HTMLElement, store: GameStore): Undo {
  store.root = root;
  return undoAll(guardResult(root, store), () => (store.root = null));
}

function warnIfUnstyled(root: HTMLElement): void {
  if (root.isConnected && !windowOf(root).getComputedStyle(root).getPropertyValue('--_k-text')) {
    console.warn("kostky: the stylesheet is missing. Add import 'kostky/styles.css'.");
  }
}

/**
 * The element that takes focus, hears the keys and carries the theme; every visible part goes inside it.
 * It has the class `kostky`, and `data-status`, `data-driver` and `data-theme`.
 */
export const TetrisRoot = forwardRef<HTMLDivElement, PartProps>(function TetrisRoot(
  { children, onKeyDown, ...props },
  ref,
) {
  const { store, keyScope, locale } = useGame('<TetrisRoot>');
  const { t } = useTetrisMessages();
  const { theme, keys } = useTetrisPreferences().preferences;
  const [status, driver] = useTetrisState((state, session) => [state.status, session.driver]);
  const element = useElement(ref);
  const latestKeys = useLatest(keys);
  const keyboard = useRef<Keyboard | null>(null);

  useBrowserLayoutEffect(() => attach(element.current!, store), [element, store]);

  useEffect(() => {
    const root = element.current!;
    if (process.env.NODE_ENV === 'development') warnIfUnstyled(root);
    if (keyScope === 'none') return;
    keyboard.current = bindKeyboard(root, store, keyScope === 'document', () => latestKeys.current);
    const undo = undoAll(keyboard.current.unbind, () => (keyboard.current = null));
    return keyScope === 'focus' ? undoAll(undo, pauseOnLeave(root, store)) : undo;
  }, [element, store, keyScope, latestKeys]);

  return (
    <div
      // Screen readers pass the arrow keys on only to an application.
      role={keyScope === 'none' ? 'group' : 'application'}
      aria-label={t('game')}
      tabIndex={keyScope === 'none' ? -1 : 0}
      lang={locale}
      dir="ltr"
      {...withClass('kostky', props)}
      ref={element}
      data-status={status}
      data-driver={driver}
      data-theme={theme}
      onKeyDown={(event) => {
        onKeyDown?.(event);
        // React also bubbles keys out of a child's portal, which is not part of the game.
        if (event.currentTarget.contains(event.target as Node)) keyboard.current?.keyDown(event.nativeEvent);
      }}
    >
      {children}
      <Announcer store={store} />
    </div>
  );
});
