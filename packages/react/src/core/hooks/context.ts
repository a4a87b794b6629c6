import type { ResolvedOptions, Rules, Status } from '@kostky/rules';
import type { Driver } from '@kostky/runtime';
import { createContext, useContext, type Context } from 'react';
import type { Messages, Translator } from '../messages/types.ts';
import type { KeyScope } from '../preferences/keys.ts';
import type { Preferences } from '../preferences/preferences.ts';
import type { Skin } from '../render/skins.ts';
import type { GameStore } from '../store/state.ts';
import type { TetrisControls } from '../store/types.ts';

/** What changes at most a few times a game. The parts render from it, and select what moves from the store. */
export interface GameView extends Translator {
  store: GameStore;
  controls: TetrisControls;
  options: ResolvedOptions;
  rules: Rules;
  status: Status;
  driver: Driver;
  /** What to show: the status, `countdown` during one, or the driver if that is not the player. */
  screen: Status | 'countdown' | Exclude<Driver, 'player'>;
  preferences: Preferences;
  skin: Skin;
  messages: Messages | undefined;
  keyScope: KeyScope;
  captureEscape: boolean;
  /** Passes an add-on's error to the site. */
  reportError: (error: unknown) => void;
}

/** The hooks need the store alone, and must not render with the view. */
export const StoreContext = createContext<GameStore | null>(null);
export const ViewContext = createContext<GameView | null>(null);

function useProvided<Value>(context: Context<Value | null>, user: string): Value {
  const value = useContext(context);
  if (!value) throw new Error(`kostky: ${user} must be inside <TetrisProvider>.`);
  return value;
}

/** `user` is the part or hook to name if there is no provider. */
export const useGameStore = (user: string): GameStore => useProvided(StoreContext, user);

export const useGameView = (user = '<Tetris>'): GameView => useProvided(ViewContext, user);
