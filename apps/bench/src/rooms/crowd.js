// @ts-check
// Duels of pages that follow a script.
import { WebSocket } from 'ws';
import { BATCH_MS, PING_EVERY } from './script.js';
import { frameOf, messagesOf, takeSeat } from './socket.js';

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
    let hasBegun = false;
    const { socket, code } = await takeSeat(url, { room, name: 'Bench' }, (frame, socket) => {
      crowd.bytesHeard += frame.length;
      for (const message of messagesOf(frame)) {
        if (message.type === 'steps' && message.steps[1 - player]) {
          crowd.relaysMs.push(performance.now() - (dueAt[1 - player]?.shift() ?? 0));
        } else if (message.type === 'own' && hasBegun) crowd.upset ||= 'a round was cut short';
        else if (message.type === 'own') {
          hasBegun = true;
          play(socket, player, performance.now() - (message.clockMs ?? 0), dueAt[player] ?? []);
        }
      }
    });
    sockets.push(socket.on('close', () => (crowd.upset ||= 'a socket was closed')));
    socket.send(frameOf('{"type":"ready","isReady":true}'));
    return code;
  }

  /** @returns {Promise<void>} */
  async function addMatch() {
    const dueAt = [[], []];
    await join(await join('new', 0, dueAt), 1, dueAt);
  }

  return crowd;
}
