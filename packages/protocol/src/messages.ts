// docs/online.md describes these messages.
import type { Match, Player } from '@kostky/rules';

/** It goes up with any change to the messages, or to the rules that a match is played by. */
export const PROTOCOL_VERSION = 2;

/** The route that gives seats. The rooms' sockets are under it. */
export const ONLINE_PATH = '/api/online';

/** Colyseus carries every message as JSON under this one type. */
export const MESSAGE_TYPE = 0;

/** How long a player who drops has to come back. */
export const RETURN_MS = 15_000;

export const MAX_BATCH_STEPS = 300;

type Pair<Value> = readonly [Value, Value];

export interface Garbage {
  rows: number;
  hole: number;
}

/** While a player is `behind` or has `dropped`, the room plays their game for them. */
export type Presence = 'here' | 'behind' | 'dropped' | 'left';

/** Why a player lost the whole match. */
export type Foul = 'impossible' | 'ahead' | 'absent' | 'left';

/** Why a room disconnects a page. The page does not reconnect. */
export type CloseReason = 'replaced' | 'full' | 'idle' | 'shutdown' | 'failed' | 'badMessage';

export interface SeatView {
  /** Empty if the player gave none. */
  name: string;
  presence: Presence;
  /** For the first match, or for a rematch. */
  isReady: boolean;
}

export interface RoomView extends Pick<Match, 'wins' | 'rounds' | 'winner'> {
  code: string;
  /** `playing` includes the countdown. */
  phase: 'waiting' | 'playing' | 'roundOver' | 'over';
  seats: readonly SeatView[];
  watchers: number;
  firstTo: number;
  /** Counts the room's matches from 1. */
  matchNumber: number;
  forfeit: { player: Player; foul: Foul } | null;
}

export type PageMessage =
  /** The first on each socket. The same `key` gets the same seat again. */
  | { type: 'hello'; key: string; name: string }
  | { type: 'ready'; isReady: boolean }
  /** `from` counts the steps of this game before these. */
  | { type: 'steps'; epoch: number; from: number; steps: string }
  | { type: 'ping'; at: number }
  | { type: 'leave' };

export type RoomMessage =
  /** `seat` is `null` for a watcher. */
  | { type: 'room'; seat: Player | null; view: RoomView }
  /**
   * Both games so far. The page's `epoch` is new whenever it must give up its own steps for these. `clockMs` is negative
   * in the countdown, and `null` once the round is over.
   */
  | { type: 'round'; epoch: number; seed: number; logs: Pair<string>; clockMs: number | null }
  | { type: 'steps'; player: Player; steps: string }
  /** The garbage that was pending for the page after `heard` of its steps. */
  | { type: 'garbage'; heard: number; due: readonly Garbage[] }
  /** It comes just before the view of a match that is over. */
  | { type: 'record'; record: string | null }
  | { type: 'pong'; at: number; clockMs: number | null }
  | { type: 'bye'; reason: CloseReason };
