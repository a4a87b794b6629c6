// @ts-check
// Pages that follow a script, on bare sockets, so that they leave the CPU to the server.
import { WebSocket } from 'ws';
import { BATCH_MS, PROTOCOL_VERSION } from './script.js';

/** The first bytes of Colyseus's frames. */
const JOINED = 10;
const BYTES = 17;
const PING_EVERY = 10;

/** @type {(text: string) => Buffer} */
const frameOf = (text) => Buffer.concat([Buffer.of(BYTES, 0), Buffer.from(text)]);

/**
 * @param {string} url the server's
 * @param {string[][]} script
 */
export function createCrowd(url, script) {
  const frames = script.map((messages) => messages.map(frameOf));
  const ping = frameOf('{"type":"ping","at":0}');
  /** @type {WebSocket[]} */
  const sockets = [];
  const crowd = {
    /** For each batch since it was last emptied, from when it was due until the opponent had it. */
    relaysMs: /** @type {number[]} */ ([]),
    bytesHeard: 0,
    /** Set once a room has done anything but relay, such as play on for a page. */
    upset: '',
    addMatch,
    close: () => sockets.forEach((socket) => socket.terminate()),
  };

  /** @type {(socket: WebSocket, player: number, startsAt: number, dueAt: number[]) => void} */
  function play(socket, player, startsAt, dueAt) {
    let sent = 0;
    (function send() {
      const nextAt = () => startsAt + (sent + 1) * BATCH_MS;
      while (nextAt() <= performance.now()) {
        const frame = frames[player]?.[sent];
        if (!frame) return void (crowd.upset ||= 'the script ran out');
        dueAt.push(nextAt());
        socket.send(frame);
        if (++sent % PING_EVERY === 0) socket.send(ping);
      }
      if (socket.readyState === WebSocket.OPEN) setTimeout(send, nextAt() - performance.now());
    })();
  }

  /** @type {(room: string, player: number, dueAt: number[][]) => Promise<string>} gives the code once it is seated */
  async function join(room, player, dueAt) {
    const response = await fetch(`${url}/api/online`, {
      method: 'POST',
      body: JSON.stringify({ version: PROTOCOL_VERSION, room }),
    });
    if (!response.ok) throw new Error(await response.text());
    const { seat } = await response.json();
    const { processId, roomId } = seat.room;
    const socket = new WebSocket(`${url}/api/online/${processId}/${roomId}?sessionId=${seat.sessionId}`);
    sockets.push(socket);
    let hasBegun = false;

    return new Promise((resolve, reject) => {
      socket.on('error', reject).on('close', () => (crowd.upset ||= 'a socket was closed'));
      socket.on('message', (/** @type {Buffer} */ frame) => {
        if (frame[0] === JOINED) {
          socket.send(Buffer.of(JOINED));
          socket.send(frameOf(JSON.stringify({ type: 'hello', key: `${player}`.repeat(32), name: 'Bench' })));
          return socket.send(frameOf('{"type":"ready","isReady":true}'));
        }
        crowd.bytesHeard += frame.length;
        const message = JSON.parse(frame.toString('utf8', 2));
        if (message.type === 'steps')
          crowd.relaysMs.push(performance.now() - (dueAt[message.player]?.shift() ?? 0));
        else if (message.type === 'room') resolve(roomId);
        else if (message.type === 'round' && hasBegun) crowd.upset ||= 'a round was cut short';
        else if (message.type === 'round') {
          hasBegun = true;
          play(socket, player, performance.now() - message.clockMs, dueAt[player] ?? []);
        }
      });
    });
  }

  /** @returns {Promise<void>} */
  async function addMatch() {
    const dueAt = [[], []];
    await join(await join('new', 0, dueAt), 1, dueAt);
  }

  return crowd;
}
