import type { GameEvent, GameOptions, Handling } from '@kostky/engine';
import { useEffect, useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { KeyBindings, KeyScope } from '../input/keys.ts';
import type { Locale, Messages } from '../messages/types.ts';
import { checkSettings } from '../store/check-props.ts';
import { GameContext } from '../store/context.ts';
import { createGameStore, type GameStore } from '../store/game-store.ts';
import { adoptDefaults, mountStore } from '../store/mount.ts';
import type { Theme } from '../store/preferences.ts';
import { useBrowserLayoutEffect, useLatest, useStable, withoutUndefined } from '../store/react-tools.ts';
import type { GameResult, TetrisStore } from '../store/types.ts';
import { addTo, undoAll } from '../store/undo.ts';

/** A change to a game option applies at once while the game is ready, and otherwise to the next game. */
export interface TetrisProviderProps extends GameOptions {
  /** A game from `createTetrisStore`, in place of the provider's own. */
  store?: TetrisStore;
  /**
   * The language of the game's words.
   * @default 'cs'
   */
  locale?: Locale;
  /** Replaces any word, entry by entry. */
  messages?: Messages;
  /**
   * `auto` follows the system's colour scheme.
   * @default 'dark'
   */
  theme?: Theme;
  /**
   * Where keys are heard: while focus is in the game, anywhere on the page, or nowhere.
   * @default 'focus'
   */
  keyScope?: KeyScope;
  /** Replaces the keys of the controls that it names: `{ rotateCw: ['ArrowUp', 'w'] }`. */
  keys?: Partial<KeyBindings>;
  /** Replaces the rules' repeat times, in whole milliseconds up to 1,000. A rate of 0 is all the way at once. */
  handling?: Partial<Handling>;
  /**
   * Shows where the piece will land, if the rules have a ghost.
   * @default true
   */
  ghost?: boolean;
  /**
   * Marks each kind of piece with a pattern, to tell them apart without colour.
   * @default false
   */
  patterns?: boolean;
  /**
   * Starts the game after mounting, unless a saved one was restored. It does not take focus.
   * @default false
   */
  autoStart?: boolean;
  /** Hears every event, whoever drives the game. */
  onEvent?: (event: GameEvent) => void;
  /** Hears the end of each game that the player finishes. */
  onGameOver?: (result: GameResult) => void;
  children?: ReactNode;
}

/** Holds one game and runs its clock. It renders no element of its own. */
export function TetrisProvider(props: TetrisProviderProps): ReactElement {
  const { rules, mode, seed, startLevel, gravity, setup, theme, keys, handling, ghost, patterns } = props;
  const { locale = 'cs', messages, keyScope = 'focus', autoStart } = props;
  const options = useStable(withoutUndefined({ rules, mode, seed, startLevel, gravity, setup }));
  const defaults = useStable(
    withoutUndefined({
      theme,
      keys: keys && withoutUndefined(keys),
      handling: handling && withoutUndefined(handling),
      ghost,
      patterns,
    }),
  );
  const settings = useStable({ locale, messages, keyScope, defaults });
  const [ownStore] = useState(() => createGameStore({}, options));
  const store = (props.store as GameStore | undefined) ?? ownStore;
  const latest = useLatest(props);
  const lastDefaults = useRef(defaults);
  const game = useMemo(() => {
    checkSettings(settings);
    return { store, ...settings };
  }, [store, settings]);

  // Layout effects come before the effects of add-ons, and those before `autoStart`: seed, then save, then start.
  useBrowserLayoutEffect(() => store.configure('props', options), [store, options]);

  useBrowserLayoutEffect(() => {
    adoptDefaults(store, lastDefaults.current, defaults);
    lastDefaults.current = defaults;
  }, [store, defaults]);

  useBrowserLayoutEffect(
    () =>
      undoAll(
        addTo(store.runner.eventListeners, (event) => latest.current.onEvent?.(event)),
        addTo(store.runner.endListeners, (result) => {
          if (result.outcome) latest.current.onGameOver?.(result as GameResult);
        }),
        mountStore(store),
      ),
    [store, latest],
  );

  useEffect(() => {
    const isIdle = store.getState().status === 'ready' || store.runner.session.driver === 'bot';
    if (autoStart && isIdle) store.dispatch({ type: 'start' });
  }, [store, autoStart]);

  return <GameContext.Provider value={game}>{props.children}</GameContext.Provider>;
}
