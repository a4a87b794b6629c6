import type { PageMessage, RoomMessage } from '@kostky/protocol';

/** Why the server gives no seat. */
export type Refusal = 'unreachable' | 'oldPage' | 'oldServer' | 'noRoom' | 'busy';

/** `new`, `quick`, or a room's code. */
export type Wish = string;

export interface Line {
  send: (message: PageMessage) => void;
  close: () => void;
}

export interface LineListener {
  onMessage: (message: RoomMessage) => void;
  onClose: () => void;
}

/** The way to a server's rooms. Neither function rejects. */
export interface Exchange {
  /** Gives what stands in the way of online play, if anything does. */
  probe: () => Promise<Refusal | undefined>;
  dial: (wish: Wish, listener: LineListener) => Promise<Line | Refusal>;
}
