// docs/protocol.md describes these messages.
import type { GameOptions } from '@kostky/rules';
import type { Aim, Snapshot } from '@kostky/rules/internal';
import type { RoomView, Setup, ViewPatch } from './view.ts';

/** It goes up with any change to the messages, or to the rules that a match is played by. */
export const PROTOCOL_VERSION = 2;

/** The route that gives seats. The rooms' sockets are under it. */
export const ONLINE_PATH = '/api/online';

/** Colyseus carries every frame as JSON under this one type: a message from a page, and a list of them from a room. */
export const MESSAGE_TYPE = 0;

/** How long a player who drops from a duel has to come back. */
export const RETURN_MS = 15_000;

export const MAX_BATCH_STEPS = 300;

export interface Garbage {
  rows: number;
  hole: number;
}

/** What a page asks `ONLINE_PATH` for. */
export interface SeatRequest {
  /** `new` for a duel, `group` for a room with a host, `quick` for a search, a room's code, or a stream's key. */
  room: string;
  name?: string;
  /** A `duelist` can show only a duel. A `presenter` makes a room and does not play, and a `screen` takes no seat. */
  role?: 'player' | 'duelist' | 'presenter' | 'screen';
}

/** Why a room disconnects a page. The page does not reconnect. */
export type CloseReason =
  | 'replaced'
  | 'full'
  | 'locked'
  | 'removed'
  | 'banned'
  | 'notDuel'
  | 'idle'
  | 'expired'
  | 'shutdown'
  | 'failed'
  | 'badMessage';

export type HostMessage =
  | { type: 'setup'; setup: Partial<Setup> }
  /** `lobby` leaves the podium. */
  | { type: 'start' | 'stop' | 'lobby' | 'shuffle' }
  | { type: 'addBot'; strength: number }
  | { type: 'rename'; seat: number; name: string }
  | { type: 'remove' | 'handOver'; seat: number }
  | { type: 'team'; seat: number; team: number }
  | { type: 'lock'; isLocked: boolean }
  | { type: 'plays'; plays: boolean };

export type PageMessage =
  | { type: 'ready'; isReady: boolean }
  /** `from` counts the steps of this game before these. */
  | { type: 'steps'; epoch: number; from: number; steps: string }
  | { type: 'aim'; aim: Aim }
  | { type: 'ping'; at: number }
  /** Ends the player's game or duel, and keeps their seat. */
  | { type: 'resign' }
  | { type: 'leave' }
  | HostMessage;

export type RoomMessage =
  /** The first on each socket. `seat` is `null` for a watcher, `code` for a stream, and `streamKey` for all but the host. */
  | { type: 'welcome'; seat: number | null; code: string | null; streamKey: string | null; view: RoomView }
  | { type: 'view'; patch: ViewPatch }
  /**
   * Games on one clock, each by its seat, with no snapshot before its first step. `clockMs` is negative in the
   * countdown, and `null` once the round is over.
   */
  | { type: 'games'; options: GameOptions; clockMs: number | null; games: [number, Snapshot?][] }
  /** By seat. */
  | { type: 'steps'; steps: Record<number, string> }
  /** This game has had its last step. */
  | { type: 'stopped'; seat: number }
  /** The page's own game. Its `epoch` is new whenever the page must give up its own steps for these. */
  | { type: 'own'; epoch: number; options: GameOptions; log: string; clockMs: number | null }
  /** The garbage that was pending for the page after `heard` of its steps. */
  | { type: 'garbage'; heard: number; due: readonly Garbage[] }
  | { type: 'attack'; from: number; to: number; rows: number }
  | { type: 'out'; seat: number; by: number | null }
  /** `/api/matches/:id` now answers for a match that has ended. */
  | { type: 'stored'; id: string; standings: { place: number; name: string }[] }
  | { type: 'pong'; at: number; clockMs: number | null }
  /** The page waits for an opponent. */
  | { type: 'searching' }
  /** The page is to ask for this room instead: a code once it has an opponent, or `quick` to search again. */
  | { type: 'moved'; room: string }
  | { type: 'bye'; reason: CloseReason };
