// What a process looks up by itself, since any other process or a command may have changed it.
import type { Logger } from '../log.ts';
import { expireRoom, expiredCodes, postponeExpiry } from '../matches/owner-rooms.ts';
import { mergeQueues } from './colyseus/directory.ts';
import { Room } from './room/room.ts';
import type { SeatsOptions } from './seats.ts';

const EVERY_MS = 2000;
/** Allows for a slow commit, and for the clock of another machine. */
const RECENT_BAN_MS = 5 * 60_000;

/** Runs until the function that it gives is called. */
export function startUpkeep(
  { services, directory, rooms }: SeatsOptions,
  log: Logger,
): () => Promise<unknown> {
  const { db } = services.database;

  async function expireRooms(): Promise<void> {
    for (const code of await expiredCodes(db, Date.now())) {
      const room = await directory.find({ code });
      if (!room && directory.mayMissRooms()) continue;
      // A match that has begun is played to its end.
      if (!room || (await directory.call(room, 'expire')) !== false) await expireRoom(services.feed, code);
    }
  }

  /** A process that cannot reach such a room would expire it, and the match would get a second result. */
  async function keepPlayedRooms(): Promise<void> {
    const codes = [...rooms].flatMap(({ endpoint, code }) =>
      endpoint instanceof Room && endpoint.state.settings.kind === 'owner' && endpoint.state.contest
        ? code!
        : [],
    );
    if (codes.length) await postponeExpiry(services.database, codes, Date.now());
  }

  async function removeBanned(): Promise<void> {
    if (!rooms.size) return;
    const bans = db
      .selectFrom('kostky_bans')
      .select('player')
      .where('banned_at', '>', Date.now() - RECENT_BAN_MS);
    for (const { player } of await bans.execute()) for (const { endpoint } of rooms) endpoint.ban(player);
  }

  const running = new Map<unknown, Promise<unknown>>();
  const tasks = [keepPlayedRooms, expireRooms, removeBanned, (): Promise<void> => mergeQueues(rooms)];
  // Each by itself, so that one that waits for Redis holds up no other.
  const timer = setInterval(() => {
    for (const task of tasks.filter((it) => !running.has(it))) {
      const done = task().catch((error: Error) =>
        log.debug({ cause: error.name }, 'the upkeep of rooms failed'),
      );
      running.set(
        task,
        done.finally(() => running.delete(task)),
      );
    }
  }, EVERY_MS);

  return () => {
    clearInterval(timer);
    return Promise.all(running.values());
  };
}
