import type { StoreApi } from 'zustand/vanilla';
import type { Entry } from './api.ts';
import type { StoredGame } from './outbox.ts';

/** Where the game that ended last stands. `reason` is the server's or the page's own. */
export type LastGame =
  | { status: 'sending' | 'waiting'; game: StoredGame; account: string }
  | { status: 'ranked'; entry: Entry }
  | { status: 'unranked'; reason: string; id?: string };

export interface ResultsState {
  name: string | undefined;
  /** The last name that the server would not take. */
  refusedName: string | undefined;
  /** The player's outbox. */
  games: StoredGame[];
  /** Empty until it is asked for. */
  archivedGames: StoredGame[];
  /** Games that had waited, and that this page has sent since the last start. */
  sentGames: StoredGame[];
  lastGame: LastGame | undefined;
  /** Grows whenever the rankings need to be fetched again. */
  revision: number;
}

export type ResultsStore = StoreApi<ResultsState>;

/** The id of the game that ended last, if the outbox has it. */
export const lastGameId = (lastGame: LastGame | undefined): string | undefined =>
  lastGame?.status === 'unranked' ? lastGame.id : pendingGame(lastGame)?.id;

/** The game that ended last, while it has no verdict. */
export const pendingGame = (lastGame: LastGame | undefined): StoredGame | undefined =>
  lastGame && 'game' in lastGame ? lastGame.game : undefined;
