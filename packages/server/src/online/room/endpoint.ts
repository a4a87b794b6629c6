// What a transport sees of a room, and of the queue for quick matches.
import type { CloseReason, RoomMessage, SeatRequest } from '@kostky/protocol';

/** One page's connection. The transport calls `onClose` when it ends, also after `close`. */
export interface Socket {
  send: (frame: string) => void;
  /** The bytes that were sent and still wait for the network. */
  backlog: () => number;
  close: () => void;
}

/** Who is behind a socket, as the route for seats has found. */
export interface Visitor {
  /** The player's id. No page may see it. */
  player: string;
  /** Checked already, or empty. */
  name: string;
  /** A `stream` has come by the room's key, and must not learn its code. */
  role: NonNullable<SeatRequest['role']> | 'stream';
  address?: string;
  isGuest?: boolean;
  /** For one who searches. */
  rating?: number;
}

/** It has no transport and no timer of its own. */
export interface Endpoint {
  /** Whether nobody uses it, so that it should close. */
  readonly isIdle: boolean;
  readonly playerCount: number;
  join: (socket: Socket, visitor: Visitor) => void;
  /** The text can be anything. */
  receive: (socket: Socket, text: string) => void;
  onClose: (socket: Socket) => void;
  /** To be called about ten times a second. */
  advance: () => void;
  ban: (player: string) => void;
  close: (reason: CloseReason) => void;
}

export const frameOf = (...messages: RoomMessage[]): string => JSON.stringify(messages);
