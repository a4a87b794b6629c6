import { createContext, useContext } from 'react';
import type { KeyScope } from '../input/keys.ts';
import type { Locale, Messages } from '../messages/types.ts';
import type { GameStore } from './game-store.ts';
import type { PreferenceChanges } from './preferences.ts';

/** The provider's props that are not about the game itself. They sit beside the store so that the server sees them. */
export interface Settings {
  locale: Locale;
  messages: Messages | undefined;
  keyScope: KeyScope;
  defaults: PreferenceChanges;
}

export interface Game extends Settings {
  store: GameStore;
}

export const GameContext = createContext<Game | null>(null);

/** `user` is the part or hook to name if there is no provider. */
export function useGame(user: string): Game {
  const game = useContext(GameContext);
  if (!game) throw new Error(`kostky: ${user} must be inside <TetrisProvider> or <Tetris>.`);
  return game;
}
