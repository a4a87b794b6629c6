// @ts-check
// A page on a bare socket, which leaves the CPU to the server.
import { randomBytes } from 'node:crypto';
import { WebSocket } from 'ws';
import { protocol } from './source.js';

/** The first bytes of Colyseus's frames. */
const JOINED = 10;
const BYTES = 17;

/** @typedef {import('../../../../packages/protocol/src/index.ts').RoomMessage} RoomMessage */

/** @type {(text: string) => Buffer} */
export const frameOf = (text) => Buffer.concat([Buffer.of(BYTES, 0), Buffer.from(text)]);

/** @type {(frame: Buffer) => RoomMessage[]} */
export const messagesOf = (frame) => JSON.parse(frame.toString('utf8', 2));

/**
 * Takes a seat as a new player.
 * @param {string} url the server's
 * @param {import('../../../../packages/protocol/src/index.ts').SeatRequest} request
 * @param {(frame: Buffer, socket: WebSocket) => void} onFrame
 * @returns {Promise<{ socket: WebSocket, code: string }>} once the room has welcomed it
 */
export async function takeSeat(url, request, onFrame) {
  const response = await fetch(`${url}/api/online`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${randomBytes(16).toString('hex')}` },
    body: JSON.stringify({ version: protocol.PROTOCOL_VERSION, ...request }),
  });
  if (!response.ok) throw new Error(await response.text());
  const { seat } = await response.json();
  const socket = new WebSocket(
    `${url}/api/online/${seat.room.processId}/${seat.room.roomId}?sessionId=${seat.sessionId}`,
  );
  let isWelcome = false;

  return new Promise((resolve, reject) => {
    socket.on('error', reject).on('message', (/** @type {Buffer} */ frame) => {
      if (frame[0] === JOINED) return socket.send(Buffer.of(JOINED));
      const [first] = isWelcome ? [] : messagesOf(frame);
      isWelcome = true;
      if (first?.type === 'welcome') resolve({ socket, code: first.code ?? '' });
      else if (first) reject(new Error(`The room said ${JSON.stringify(first)}.`));
      onFrame(frame, socket);
    });
  });
}
