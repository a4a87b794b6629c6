import type { PageMessage, RoomMessage } from '@kostky/protocol';

/** Why a page gets into no room. */
export type Refusal = 'unreachable' | 'oldPage' | 'oldServer' | 'noRoom' | 'busy' | 'noSocket' | 'notLoaded';

export interface Socket {
  send: (message: PageMessage) => void;
  close: () => void;
}

export interface SocketListener {
  onMessage: (message: RoomMessage) => void;
  onClose: () => void;
}

/** How a page reaches a server's rooms. Neither function rejects. */
export interface Transport {
  /** Gives the reason why online play cannot work, if there is one. */
  probe: () => Promise<Refusal | undefined>;
  /** `room` is `new`, `quick`, or a room's code. */
  connect: (room: string, listener: SocketListener) => Promise<Socket | Refusal>;
}
