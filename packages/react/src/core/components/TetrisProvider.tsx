import { gameOptions, type GameEvent, type GameOptions, type Handling } from '@kostky/rules';
import { cleanUpAll, throwLater, type GameResult, type Session } from '@kostky/runtime';
import { useContext, useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { check } from '../dom/errors.ts';
import { StoreContext, ViewContext, type GameView } from '../hooks/context.ts';
import { useBrowserLayoutEffect, useLatest, useStable } from '../hooks/react-tools.ts';
import { useMountedStore } from '../hooks/use-mounted-store.ts';
import { createTranslator } from '../messages/translator.ts';
import type { Locale, Messages } from '../messages/types.ts';
import type { KeyBindings, KeyScope } from '../preferences/keys.ts';
import { mergePreferences, type Theme } from '../preferences/preferences.ts';
import { SKINS, smoothSkin, type Skin } from '../render/skins.ts';
import { controlsFor } from '../store/controls.ts';
import { createSoloStore } from '../store/game-store.ts';
import { gameStoreOf } from '../store/site-store.ts';
import type { GameStore } from '../store/state.ts';
import type { TetrisStore } from '../store/types.ts';
import { readSettings, type Settings } from './settings.ts';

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
  /** Replaces the rules' repeat times, in milliseconds up to 1,000. A rate of 0 is all the way at once. */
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
   * Paints the cells: `pixelSkin`, `neonSkin`, `flatSkin`, an `imageSkin` or your own. A player's choice overrides it.
   * @default rounded cells with a sheen
   */
  skin?: Skin;
  /**
   * Counts down for this long, up to 10,000 ms, before each start and resume.
   * @default 0
   */
  countdownMs?: number;
  /**
   * Keeps an Esc that pauses the game from your page, where it would also close a dialog.
   * @default false
   */
  captureEscape?: boolean;
  /**
   * Starts the game after mounting, unless a saved one was restored. It does not take focus.
   * @default false
   */
  autoStart?: boolean;
  /** Called for every event, whoever drives the game; `session.driver` says who. */
  onEvent?: (event: GameEvent, session: Session) => void;
  /** Called at the end of each game that the player finishes. */
  onGameOver?: (result: GameResult) => void;
  /** Called when an add-on throws and is removed; the game goes on. Without it, the error reaches `window.onerror`. */
  onError?: (error: unknown) => void;
  /** The parts, and any component that uses the hooks. */
  children?: ReactNode;
}

/** What every screen with a game takes as `<Tetris>` does. */
export type SharedProps = Pick<
  TetrisProviderProps,
  | 'locale'
  | 'messages'
  | 'theme'
  | 'ghost'
  | 'patterns'
  | 'skin'
  | 'keyScope'
  | 'keys'
  | 'handling'
  | 'captureEscape'
  | 'onError'
>;

function useSettings(props: TetrisProviderProps): Settings {
  const {
    locale = 'cs',
    messages,
    keyScope = 'focus',
    countdownMs = 0,
    theme,
    keys,
    handling,
    ghost,
    patterns,
  } = props;
  const given = useStable({
    locale,
    messages,
    keyScope,
    countdownMs,
    defaults: { theme, keys, handling, ghost, patterns },
  });
  return useMemo(() => readSettings(given), [given]);
}

function useChosenStore(siteStore: TetrisStore | undefined, options: GameOptions): GameStore {
  const [ownStore] = useState(() => createSoloStore({ props: options }));
  const given = siteStore && gameStoreOf(siteStore);
  if (siteStore) check(!!given, 'store', 'made by createTetrisStore', siteStore);
  return given || ownStore;
}

function useView(store: GameStore, settings: Settings, props: TetrisProviderProps): GameView {
  const { locale, messages, keyScope, defaults } = settings;
  const { skin, captureEscape = false, onError = throwLater } = props;
  const options = useStore(store.slow, ({ game }) => gameOptions(game));
  const status = useStore(store.slow, ({ game }) => game.status);
  const driver = useStore(store.slow, ({ session }) => session.driver);
  const countsIn = useStore(store.slow, ({ session }) => !!session.countdown);
  const changes = useStore(store.slow, (state) => state.changes);
  const { rules } = options;
  const translator = useMemo(() => createTranslator(locale, messages), [locale, messages]);
  const preferences = useMemo(
    () => mergePreferences(rules.handling, defaults, changes),
    [rules, defaults, changes],
  );
  const hasSkin = !!skin && check(typeof skin.paint === 'function', 'skin', 'a skin such as pixelSkin', skin);

  return {
    ...translator,
    store,
    controls: controlsFor(store),
    options,
    rules,
    status,
    driver,
    screen: driver !== 'player' ? driver : countsIn ? 'countdown' : status,
    preferences,
    // A newer release may have stored a skin that this one lacks.
    skin: (preferences.skin && SKINS[preferences.skin]) ?? (hasSkin ? skin : smoothSkin),
    messages,
    keyScope,
    captureEscape,
    reportError: onError,
  };
}

/** A game that opens inside another, as a viewer does, has its skin and, in the same language, its words. */
function useInherited(props: TetrisProviderProps): TetrisProviderProps {
  const outer = useContext(ViewContext);
  if (!outer) return props;
  const { skin = outer.skin, messages = props.locale === outer.locale ? outer.messages : undefined } = props;
  return { ...props, skin, messages };
}

interface GameProviderProps {
  store: GameStore;
  props: TetrisProviderProps;
  children: ReactNode;
}

/** Gives its children one game of a runtime, with the words and the preferences of `props`. */
export function GameProvider({ store, props, children }: GameProviderProps): ReactElement {
  const inherited = useInherited(props);
  const settings = useSettings(inherited);
  const view = useView(store, settings, inherited);

  useBrowserLayoutEffect(() => {
    store.actions.setDefaults(settings.defaults);
    store.actions.set({ countdownMs: settings.countdownMs });
  }, [store, settings]);

  return (
    <StoreContext.Provider value={store}>
      <ViewContext.Provider value={view}>{children}</ViewContext.Provider>
    </StoreContext.Provider>
  );
}

/** Keeps one game and runs its clock. It renders no element of its own. */
export function TetrisProvider(props: TetrisProviderProps): ReactElement {
  const { rules, mode, goal, versus, seed, startLevel, gravity, setup, autoStart } = props;
  const options = useStable({ rules, mode, goal, versus, seed, startLevel, gravity, setup });
  const store = useChosenStore(props.store, options);
  const latest = useLatest(props);

  // Layout effects come before the effects of add-ons, and those before `autoStart`: seed, then save, then start.
  useBrowserLayoutEffect(() => store.actions.configure({ props: options }), [store, options]);

  useMountedStore(store, () =>
    cleanUpAll(
      store.on('event', (event, _, session) => latest.current.onEvent?.(event, session)),
      store.on('end', (result) => result.outcome && latest.current.onGameOver?.(result as GameResult)),
    ),
  );

  useEffect(() => {
    const { game, session } = store.getState();
    if (autoStart && (game.status === 'ready' || session.driver === 'bot')) store.actions.request('start');
  }, [store, autoStart]);

  return (
    <GameProvider store={store} props={props}>
      {props.children}
    </GameProvider>
  );
}
