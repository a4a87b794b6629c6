import { cleanUpAll } from '@kostky/runtime';
import { useEffect, useRef, type ReactElement } from 'react';
import { useStore } from 'zustand';
import {
  useTetrisAddon,
  useTetrisControls,
  useTetrisPreferences,
  type PreferenceChanges,
} from '../../core.ts';
import { listen } from '../../core/dom/listen.ts';
import { useGameStore } from '../../core/hooks/context.ts';
import { gameWindow } from '../../shared/game/page.ts';
import { openLocalData, type LocalData } from '../../shared/storage/local-data.ts';
import { autosave } from './autosave.ts';
import { isSame } from './preference-entries.ts';
import { createSavedGames } from './saved-games.ts';
import { createPreferencesSync } from './saved-preferences.ts';
import { reportBlock, useStorageStore, type GameStorage } from './storage-state.ts';
import { StorageWarning } from './StorageWarning.tsx';

/** The props of `Saves`. */
export interface SavesProps {
  /** Names this game's data in the browser. Games with different keys share nothing. */
  storageKey: string;
  /**
   * The `storageKey` of another game on your site, whose preferences this one shares.
   * @default storageKey
   */
  preferencesKey?: string;
  /**
   * Keeps the unfinished game. With `false` it keeps only the preferences, as a puzzle or a viewer needs, and
   * `Records` gets only the games that are played to their end.
   * @default true
   */
  game?: boolean;
}

/** Keeps the player's unfinished game and preferences in the browser, and brings them back on the next visit. */
export function Saves({
  storageKey,
  preferencesKey = storageKey,
  game = true,
}: SavesProps): ReactElement | null {
  const addon = useTetrisAddon('<Saves>');
  const controls = useTetrisControls();
  const { changes, setChanges } = useTetrisPreferences();
  const gameStore = useGameStore('<Saves>');
  const store = useStorageStore();
  const trouble = useStore(store, (state) => state.trouble);
  /** The changes in force, which a render shows only later. */
  const latest = useRef(changes);
  const rendered = useRef(changes);
  const sync = useRef<(changes: PreferenceChanges) => void>(undefined);
  if (typeof storageKey !== 'string' || !storageKey) {
    throw new Error('kostky: <Saves> needs a storageKey, such as <Saves storageKey="my-site" />.');
  }

  if (typeof preferencesKey !== 'string' || !preferencesKey) {
    throw new Error('kostky: <Saves preferencesKey> must be the storageKey of another game, or be left out.');
  }

  useEffect(() => {
    const view = gameWindow(addon);
    const last = store.getState().storage;
    const isOpen = last?.storageKey === storageKey;

    const dataOf = (key: string): LocalData => openLocalData(view, key, () => reportBlock(store));

    function openGames(): Omit<GameStorage, 'preferences'> {
      const data = dataOf(storageKey);
      return { storageKey, data, games: createSavedGames(gameStore, data, store) };
    }

    const hasSamePreferences = last?.preferences.key === preferencesKey;
    const preferences = hasSamePreferences
      ? last.preferences
      : { key: preferencesKey, sync: createPreferencesSync(dataOf(preferencesKey)) };
    const storage = isOpen && hasSamePreferences ? last : { ...(isOpen ? last : openGames()), preferences };
    const { data, games } = storage;
    // One side of a match cannot go on alone.
    const keepsGame = game && gameStore.getState().policy.hasResult;
    const isAnotherKey = !!last && !isOpen;
    // The current game was saved under the last key, and stays there.
    if (isAnotherKey && keepsGame) addon.reset();
    store.setState({ storage });
    if (!isOpen) {
      if (last) gameStore.actions.set({ leftGame: null });
      if (keepsGame) games.restore();
    }

    sync.current = (own) => {
      const merged = preferences.sync(own);
      const isNews = !isSame(merged, latest.current);
      latest.current = merged;
      if (isNews) setChanges(merged);
    };
    const catchUp = (): void => sync.current!(latest.current);
    sync.current(last && !hasSamePreferences ? {} : latest.current);

    return cleanUpAll(
      data.watch(games.hear),
      dataOf(preferencesKey).watch(catchUp),
      // A page in the back-forward cache hears no storage events.
      listen(view, { pageshow: catchUp }),
      keepsGame ? autosave(addon, controls, games) : games.watchFinishes(),
    );
  }, [addon, controls, gameStore, store, setChanges, storageKey, preferencesKey, game]);

  useEffect(() => {
    if (changes === rendered.current) return;
    rendered.current = latest.current = changes;
    sync.current!(changes);
  }, [changes]);

  return trouble ? <StorageWarning store={store} trouble={trouble} /> : null;
}
