import type { PageMessage, RoomMessage, SeatRequest } from '@kostky/protocol';

/** Why a page gets into no room. */
export type Refusal =
  | 'unreachable'
  | 'oldPage'
  | 'oldServer'
  | 'noRoom'
  | 'busy'
  | 'tooMany'
  | 'banned'
  | 'signedOut'
  | 'noSocket'
  | 'notLoaded';

/** It can be written to once its first message has come. */
export interface Socket {
  send: (message: PageMessage) => void;
  close: () => void;
}

export interface SocketListener {
  onMessage: (message: RoomMessage) => void;
  /** It has a reason if the socket never opened. */
  onClose: (refusal?: Refusal) => void;
}

/** How a page reaches a server's rooms, as one player. Neither function rejects. */
export interface Transport {
  /** Gives the reason why online play cannot work, if there is one. */
  probe: () => Promise<Refusal | undefined>;
  connect: (request: SeatRequest, listener: SocketListener) => Promise<Socket | Refusal>;
}
