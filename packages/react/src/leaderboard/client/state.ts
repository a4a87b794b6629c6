import type { StoreApi } from 'zustand/vanilla';
import type { Board, Entry } from './api.ts';
import type { WaitingGame } from './outbox.ts';

/** What has become of the game that ended last. */
export type Fate =
  | { is: 'sending' | 'kept'; game: WaitingGame }
  | { is: 'ranked'; entry: Entry }
  | { is: 'unranked'; reason: string };

export interface ClientState {
  board: Board | undefined;
  /** Why the server gave no seeds: `connecting`, `down`, or a reason of its own. */
  trouble: string | undefined;
  /** The seed that the next game will have. */
  nextSeed: string | undefined;
  name: string | undefined;
  /** The last name that the server would not take. */
  refusedName: string | undefined;
  fate: Fate | undefined;
  /** Grows whenever this page has changed the rankings. */
  changes: number;
}

export type ClientStore = StoreApi<ClientState>;
