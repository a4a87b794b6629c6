import { MESSAGE_TYPE, ONLINE_PATH, PROTOCOL_VERSION } from '@kostky/protocol';
import type { SeatReservation } from 'colyseus.js';
import type { Refusal, Transport } from './transport.ts';

/** The server takes four seconds to find that a room's process has died. */
const REQUEST_MS = 8000;

/** `server` may be relative to the page. */
export function colyseusTransport(server: string): Transport {
  const address = (): string =>
    new URL(server.replace(/\/*$/, ONLINE_PATH), globalThis.document?.baseURI).href;

  async function ask(request?: RequestInit): Promise<Refusal | { seat: SeatReservation }> {
    const response = await fetch(address(), { ...request, signal: AbortSignal.timeout(REQUEST_MS) });
    const body = await response.json();
    if (typeof body.version === 'number' && body.version !== PROTOCOL_VERSION) {
      return body.version > PROTOCOL_VERSION ? 'oldPage' : 'oldServer';
    }
    if (response.ok && body.version) return body;
    if (body.reason === 'noRoom') return 'noRoom';
    return response.status === 429 || response.status === 503 ? 'busy' : 'unreachable';
  }

  return {
    probe: () =>
      ask().then(
        (answer) => (typeof answer === 'string' ? answer : undefined),
        () => 'unreachable',
      ),
    async connect(target, { onMessage, onClose }) {
      try {
        const { Client } = await import('colyseus.js');
        const answer = await ask({
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify({ version: PROTOCOL_VERSION, room: target }),
        });
        if (typeof answer === 'string') return answer;
        const room = await new Client(address()).consumeSeatReservation(answer.seat);
        room.onMessage(MESSAGE_TYPE, (bytes: Uint8Array) =>
          onMessage(JSON.parse(new TextDecoder().decode(bytes))),
        );
        room.onLeave(onClose);
        return {
          send(message) {
            if (room.connection.isOpen)
              room.sendBytes(MESSAGE_TYPE, new TextEncoder().encode(JSON.stringify(message)));
          },
          close: () => room.connection.close(),
        };
      } catch {
        return 'unreachable';
      }
    },
  };
}
