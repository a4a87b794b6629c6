import type { ResolvedOptions, Rules, Status } from '@kostky/rules';
import { createContext, useContext, useSyncExternalStore, type Context } from 'react';
import type { KeyScope } from '../input/keys.ts';
import type { Messages, Translator } from '../messages/types.ts';
import type { GameStore, Snapshot } from './game-store.ts';
import type { PreferenceChanges, Preferences } from './preferences.ts';
import type { Driver } from './types.ts';

/** The provider's props that are not about the game itself. */
export interface Settings {
  locale: string;
  messages: Messages | undefined;
  keyScope: KeyScope;
  defaults: PreferenceChanges;
}

/** What changes at most a few times a game. The parts render from it, and select what moves from the store. */
export interface Scene extends Settings, Translator {
  store: GameStore;
  options: ResolvedOptions;
  rules: Rules;
  status: Status;
  driver: Driver;
  /** The status as the player meets it: while anyone else drives, the driver. */
  screen: Status | Exclude<Driver, 'player'>;
  preferences: Preferences;
}

/** The hooks need the store alone, and must not render with the scene. */
export const StoreContext = createContext<GameStore | null>(null);
export const SceneContext = createContext<Scene | null>(null);

/** `user` is the part or hook to name if there is no provider. */
export function useProvided<Value>(context: Context<Value | null>, user: string): Value {
  const value = useContext(context);
  if (!value) throw new Error(`kostky: ${user} must be inside <TetrisProvider>.`);
  return value;
}

export function useScene(user = '<Tetris>'): Scene {
  return useProvided(SceneContext, user);
}

/** `select` must give the same value for the same snapshot. */
export function useSnapshot<Value>({ view }: GameStore, select: (snapshot: Snapshot) => Value): Value {
  return useSyncExternalStore(
    view.subscribe,
    () => select(view.getState()),
    () => select(view.getInitialState()),
  );
}
