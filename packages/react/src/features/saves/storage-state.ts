import type { StoreApi } from 'zustand/vanilla';
import { storePerGame } from '../../shared/game/per-game.ts';
import type { RecordsDatabase } from '../../shared/storage/database.ts';
import type { Entry } from '../../shared/storage/entry.ts';
import type { LocalData } from '../../shared/storage/local-data.ts';
import type { EndedGame, SavedGames } from './saved-games.ts';
import type { SyncPreferences } from './saved-preferences.ts';

export type StorageProblem = 'blocked' | 'outgrown';

/** What a game has under one `storageKey`. */
export interface GameStorage {
  storageKey: string;
  data: LocalData;
  games: SavedGames;
  preferences: { key: string; sync: SyncPreferences };
}

/** What `Records` offers to the other add-ons while it is mounted. */
export interface GameRecords {
  database: RecordsDatabase;
  /** Stores a game, and calls `onStored` once it would outlive the page. */
  file: (game: EndedGame, onStored: () => void) => void;
}

/** The game whose result is on screen. */
export interface LastResult {
  entry: Entry;
  /** The best of its kind before it. */
  earlierBest: Entry | undefined;
  isRecord: boolean;
}

interface StorageState {
  /** It outlives `Saves`, so that a remount goes on in the same slot. */
  storage?: GameStorage;
  records?: GameRecords;
  lastResult?: LastResult;
  /** What the player is being told. */
  trouble?: StorageProblem;
  toldOfBlock?: boolean;
}

export type StorageStore = StoreApi<StorageState>;

export const useStorageStore = /* @__PURE__ */ storePerGame<StorageState>(() => ({}));

/** Tells the player that storage fails, unless they know. */
export function reportBlock(store: StorageStore): void {
  if (!store.getState().toldOfBlock) store.setState({ toldOfBlock: true, trouble: 'blocked' });
}
