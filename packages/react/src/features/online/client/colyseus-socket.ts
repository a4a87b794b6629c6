// Loaded on demand. The import is static because colyseus.js is CommonJS in browsers, and a bundler that splits
// chunks gives a dynamic import of that no named exports.
import { MESSAGE_TYPE, type RoomMessage } from '@kostky/protocol';
import { Room, type SeatReservation } from 'colyseus.js';
import type { Socket } from './transport.ts';

export interface Seat extends SeatReservation {
  room: SeatReservation['room'] & { processId: string; publicAddress?: string };
}

interface FrameListener {
  onFrame: (messages: RoomMessage[]) => void;
  onClose: (error?: string) => void;
}

/** Where the seat's socket is: at its own process, if the server has several. */
export function socketUrl(address: string, { room, sessionId }: Seat): string {
  const { protocol, host, pathname } = new URL(address);
  const place = `${room.publicAddress ?? host + pathname}/${room.processId}/${room.roomId}`;
  return `${protocol.replace('http', 'ws')}//${place}?${new URLSearchParams({ sessionId })}`;
}

/**
 * Opens a room without Colyseus's `Client`, which looks in the browser's storage for a token and puts it into the
 * URL. In a sandboxed frame that look is an uncaught error.
 */
export function openSocket(url: string, seat: Seat, listener: FrameListener): Socket {
  const room = new Room(seat.room.name);
  room.onMessage(MESSAGE_TYPE, (bytes: Uint8Array) =>
    listener.onFrame(JSON.parse(new TextDecoder().decode(bytes))),
  );
  room.onLeave(() => listener.onClose());
  room.onError.once((code, message) => listener.onClose(`The socket closed: ${code} ${message ?? ''}`));
  room.connect(url, undefined, room, seat);

  return {
    send(message) {
      if (room.connection.isOpen)
        room.sendBytes(MESSAGE_TYPE, new TextEncoder().encode(JSON.stringify(message)));
    },
    close: () => room.connection.close(),
  };
}
