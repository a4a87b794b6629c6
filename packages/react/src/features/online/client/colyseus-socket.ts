// Loaded on demand. The import is static because colyseus.js is CommonJS in browsers, and a bundler that splits
// chunks gives a dynamic import of that no named exports.
import { MESSAGE_TYPE } from '@kostky/protocol';
import { Room, type SeatReservation } from 'colyseus.js';
import type { Socket, SocketListener } from './transport.ts';

export interface Seat extends SeatReservation {
  room: SeatReservation['room'] & { processId: string; publicAddress?: string };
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
export function openSocket(url: string, seat: Seat, { onMessage, onClose }: SocketListener): Promise<Socket> {
  const room = new Room(seat.room.name);
  const socket: Socket = {
    send(message) {
      if (room.connection.isOpen)
        room.sendBytes(MESSAGE_TYPE, new TextEncoder().encode(JSON.stringify(message)));
    },
    close: () => room.connection.close(),
  };
  room.onMessage(MESSAGE_TYPE, (bytes: Uint8Array) => onMessage(JSON.parse(new TextDecoder().decode(bytes))));
  room.onLeave(onClose);

  return new Promise((resolve, reject) => {
    room.onError.once((code, message) => reject(new Error(`The socket closed: ${code} ${message ?? ''}`)));
    room['onJoin'].once(() => resolve(socket));
    room.connect(url, undefined, room, seat);
  });
}
