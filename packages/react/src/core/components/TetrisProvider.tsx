import { gameOptions, type GameEvent, type GameOptions, type Handling } from '@kostky/rules';
import { useEffect, useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { KeyBindings, KeyScope } from '../input/keys.ts';
import { createTranslator } from '../messages/translator.ts';
import type { Locale, Messages } from '../messages/types.ts';
import { checkSettings } from '../store/check-props.ts';
import { SceneContext, StoreContext, useSnapshot, type Scene, type Settings } from '../store/context.ts';
import { createGameStore, type GameStore } from '../store/game-store.ts';
import type { HeldStore } from '../store/held-store.ts';
import { mountStore } from '../store/mount.ts';
import { dropOutranked, mergePreferences, type Theme } from '../store/preferences.ts';
import { useBrowserLayoutEffect, useLatest, useStable } from '../store/react-tools.ts';
import type { GameResult, TetrisStore } from '../store/types.ts';
import { addTo, undoAll } from '../store/undo.ts';

declare const process: { env: { NODE_ENV?: string } };

/** A change to a game option applies at once while the game is ready, and otherwise to the next game. */
export interface TetrisProviderProps extends GameOptions {
  /** A game from `createTetrisStore`, in place of the provider's own. */
  store?: TetrisStore;
  /**
   * The language of the game's words. Any other language tag, such as `'de'`, needs its words in `messages`.
   * @default 'cs'
   */
  locale?: Locale | (string & {});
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
  /** The parts, and any component that uses the hooks. */
  children?: ReactNode;
}

function useSceneOf(store: GameStore, settings: Settings): Scene {
  const { locale, messages, defaults } = settings;
  const options = useSnapshot(store, ({ game }) => gameOptions(game));
  const status = useSnapshot(store, ({ game }) => game.status);
  const driver = useSnapshot(store, ({ session }) => session.driver);
  const changes = useSnapshot(store, (snapshot) => snapshot.changes);
  const { rules } = options;
  const translator = useMemo(() => createTranslator(locale, messages), [locale, messages]);
  const preferences = useMemo(
    () => mergePreferences(rules.handling, defaults, changes),
    [rules, defaults, changes],
  );
  const lastDefaults = useRef(defaults);

  useBrowserLayoutEffect(() => {
    store.handling = preferences.handling;
    const before = lastDefaults.current;
    lastDefaults.current = defaults;
    if (before !== defaults) store.view.setState({ changes: dropOutranked(changes, before, defaults) });
  });

  const screen = driver === 'player' ? status : driver;
  return { ...settings, ...translator, store, options, rules, status, driver, screen, preferences };
}

/** Holds one game and runs its clock. It renders no element of its own. */
export function TetrisProvider(props: TetrisProviderProps): ReactElement {
  const { rules, mode, seed, startLevel, gravity, setup, theme, keys, handling, ghost, patterns } = props;
  const { locale = 'cs', messages, keyScope = 'focus', autoStart } = props;
  const options = useStable({ rules, mode, seed, startLevel, gravity, setup });
  const settings = useStable({
    // Servers often write `en_GB`.
    locale: locale.replace('_', '-'),
    messages,
    keyScope,
    defaults: { theme, keys, handling, ghost, patterns },
  });
  if (process.env.NODE_ENV !== 'production') checkSettings(settings, props.store);
  const [ownStore] = useState(() => createGameStore({ props: options }));
  const store = (props.store as HeldStore | undefined)?.inner ?? ownStore;
  const scene = useSceneOf(store, settings);
  const latest = useLatest(props);

  // Layout effects come before the effects of add-ons, and those before `autoStart`: seed, then save, then start.
  useBrowserLayoutEffect(() => store.configure({ props: options }), [store, options]);

  useBrowserLayoutEffect(
    () =>
      undoAll(
        addTo(store.runner.eventListeners, (event) => latest.current.onEvent?.(event)),
        addTo(
          store.runner.endListeners,
          (result) => result.outcome && latest.current.onGameOver?.(result as GameResult),
        ),
        mountStore(store),
      ),
    [store, latest],
  );

  useEffect(() => {
    const { game, session } = store.runner;
    if (autoStart && (game.status === 'ready' || session.driver === 'bot'))
      store.drive('player', { type: 'start' });
  }, [store, autoStart]);

  return (
    <StoreContext.Provider value={store}>
      <SceneContext.Provider value={scene}>{props.children}</SceneContext.Provider>
    </StoreContext.Provider>
  );
}
