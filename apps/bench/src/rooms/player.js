// @ts-check
// A simulated player in a room of any format. It plays its own game as a page does, and follows nobody else's.
import { createGame, reduce, suggestMoves } from 'kostky/engine';
import { BATCH_MS, PING_EVERY } from './script.js';
import { frameOf, messagesOf, takeSeat } from './socket.js';
import { importSource, protocol } from './source.js';

/** @type {typeof import('../../../../packages/react/src/features/online/client/own-steps.ts')} */
const { createOwnSteps } = await importSource('react/src/features/online/client/own-steps.ts');

/**
 * @typedef {object} Habits
 * @property {string} name
 * @property {number} piecesPerSecond
 * @property {number} [strength] without one it drops each piece where it spawns
 */

/** @type {(url: string, room: string, habits: Habits) => Promise<SimulatedPlayer>} */
export async function addPlayer(url, room, { name, piecesPerSecond, strength }) {
  /** @type {SimulatedPlayer} */
  const player = { seat: -1, bytesHeard: 0, attackedAt: [], garbageAt: [], takeovers: 0, close() {} };
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  /** @type {(message: import('./socket.js').RoomMessage & { type: 'garbage' }) => void} */
  let takeGarbage = () => {};

  /** @type {(own: import('./socket.js').RoomMessage & { type: 'own' }, socket: import('ws').WebSocket) => void} */
  function play({ epoch, options, log, clockMs }, socket) {
    clearTimeout(timer);
    takeGarbage = () => {};
    if (clockMs === null) return;
    if (log) player.takeovers++;
    const known = protocol.readSteps(log) ?? [];
    const steps = createOwnSteps(epoch, known);
    const startsAt = performance.now() - clockMs;
    let game = known.reduce(reduce, reduce(createGame(options), { type: 'start' }));
    // Real players do not all move at the same instant.
    let dropMs = game.elapsedMs + (1000 + ((player.seat * 37) % 100) * 10) / piecesPerSecond;
    let batches = 0;

    /** @type {(step: Parameters<typeof steps.add>[0]) => void} */
    function apply(step) {
      if (game === (game = reduce(game, step))) return;
      steps.add(step, game);
      if (game.events.some((event) => event.type === 'clear' && event.attack?.sent))
        player.attackedAt.push(performance.now());
    }

    takeGarbage = ({ due, heard }) => {
      player.garbageAt.push(performance.now());
      for (const garbage of steps.stillDue(due, heard)) apply({ type: 'garbage', ...garbage });
    };

    function sendBatch() {
      timer = setTimeout(sendBatch, BATCH_MS);
      apply({ type: 'tick', ms: Math.max(0, Math.floor(performance.now() - startsAt) - game.elapsedMs) });
      if (game.elapsedMs >= dropMs) {
        dropMs += 1000 / piecesPerSecond;
        for (const type of strength ? suggestMoves(game, { strength }) : /** @type {const} */ (['hardDrop']))
          apply({ type });
      }
      for (let batch; (batch = steps.takeBatch());) socket.send(frameOf(JSON.stringify(batch)));
      if (++batches % PING_EVERY === 0) socket.send(frameOf('{"type":"ping","at":0}'));
    }
    timer = setTimeout(sendBatch, Math.max(0, -clockMs) + ((player.seat * 61) % BATCH_MS));
  }

  const { socket } = await takeSeat(url, { room, name }, (frame, socket) => {
    player.bytesHeard += frame.length;
    // The frames for everyone are left unread.
    if (!/^\[\{"type":"(welcome|own|garbage)"/.test(frame.toString('latin1', 2, 24))) return;
    const [message] = messagesOf(frame);
    if (message?.type === 'welcome') player.seat = message.seat ?? -1;
    else if (message?.type === 'own') play(message, socket);
    else if (message?.type === 'garbage') takeGarbage(message);
  });
  socket.on('close', () => clearTimeout(timer));
  player.close = () => socket.terminate();
  return player;
}

/**
 * @typedef {object} SimulatedPlayer
 * @property {number} seat
 * @property {number} bytesHeard
 * @property {number[]} attackedAt when it made each attack
 * @property {number[]} garbageAt when it heard of garbage
 * @property {number} takeovers how often the room had to play for it
 * @property {() => void} close
 */
