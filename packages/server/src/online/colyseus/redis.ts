// Colyseus on Redis. Colyseus leaves many commands unawaited, so one that fails would end the process.
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import type { Redis } from 'ioredis';
import { describeRedisError, REDIS_SILENCE_MS } from '../../http/rate-limits.ts';
import type { Logger } from '../../log.ts';
import type { Carrier } from './colyseus-room.ts';

const CHECK_MS = 2000;
/** How long a request waits for a listing to be written. */
const WRITE_MS = 500;
/** The time that the other processes get to reconnect, and to list their rooms again. */
const RELIST_MS = 5000;

export interface SharedRooms {
  presence: RedisPresence;
  driver: RedisDriver;
  /** How many processes with rooms are connected, this one included. */
  countProcesses: () => Promise<number>;
  /** Whether Redis has failed so lately that an open room may be missing from it. */
  mayMissRooms: () => boolean;
  close: () => void;
}

type Command = (...args: unknown[]) => Promise<unknown>;

function wrap<Target>(target: Target, names: (keyof Target)[], wrapper: (run: Command) => Command): void {
  for (const name of names) (target[name] as Command) = wrapper((target[name] as Command).bind(target));
}

/** `rooms` are those of this process. Redis holds only a list of them, which is checked and mended all the time. */
export function shareRooms(url: string, rooms: Set<Carrier>, log: Logger): SharedRooms {
  const presence = new RedisPresence(url);
  const driver = new RedisDriver(url);
  // Neither class takes a client, or options together with a URL.
  const clients = [presence['pub'], presence['sub'], driver['_client']] as [Redis, Redis, Redis];
  const [publisher, subscriber, listings] = clients;
  for (const client of clients) {
    // While Redis is away, commands wait for it.
    client.options.maxRetriesPerRequest = null;
    client.options.socketTimeout = REDIS_SILENCE_MS;
    // The client of the rate limits logs the cause.
    client.on('error', () => {});
  }

  let failure: string | undefined;
  const neverReject = (run: Command): Command => {
    return (...args) => run(...args).catch((error: Error) => void (failure = describeRedisError(error)));
  };
  wrap(presence, ['hincrbyex'], neverReject);
  wrap(publisher, ['hset', 'hdel', 'publish'], neverReject);
  wrap(subscriber, ['subscribe', 'unsubscribe', 'ping'], neverReject);
  // The driver would also cache a failed `hgetall` for ever.
  wrap(listings, ['hset', 'hdel', 'hgetall'], neverReject);
  // A player who returns to a room of this process must not wait for Redis.
  wrap(listings, ['hset'], (run) => {
    return async (...args) =>
      listings.status === 'ready' && Promise.race([run(...args), sleep(WRITE_MS, undefined, { ref: false })]);
  });

  /** Redis can lose its keys, and Colyseus removes the rooms of a process that was slow to answer. */
  async function relist(): Promise<void> {
    const listed = await driver.query({ processId: matchMaker.processId });
    const ids = new Set(listed.map(({ roomId }) => roomId));
    for (const room of rooms) if (!ids.has(room.roomId)) void room.listing.save();
    for (const listing of listed) if (!matchMaker.getLocalRoomById(listing.roomId)) listing.remove();
  }

  let completeAt = 0;
  listings.on('close', () => (completeAt = Infinity));
  listings.on('ready', () => {
    completeAt &&= performance.now() + RELIST_MS;
    void relist();
  });

  const check = setInterval(() => {
    if (clients.some(({ status }) => status !== 'ready')) return;
    if (failure) log.warn({ cause: failure }, 'the rooms cannot be listed in Redis');
    // After a failover, a new connection reaches the new primary.
    if (failure?.includes('READONLY')) for (const client of [publisher, listings]) client.disconnect(true);
    // One command on each connection, since only a command finds out that it is frozen.
    else void Promise.all([relist(), matchMaker.stats.persist(true), subscriber.ping()]);
    failure = undefined;
  }, CHECK_MS);

  return {
    presence,
    driver,
    async countProcesses() {
      // The list has dead processes too. The channels have those of other sites, since all databases share them.
      const [listed, channels] = await Promise.all([matchMaker.stats.fetchAll(), presence.channels('p:*')]);
      const others = listed.filter(({ processId }) => processId !== matchMaker.processId);
      return 1 + others.filter(({ processId }) => channels.includes(`p:${processId}`)).length;
    },
    mayMissRooms: () => performance.now() < completeAt,
    close() {
      clearInterval(check);
      clients.forEach(closeClient);
    },
  };
}

function closeClient(client: Redis): void {
  if (client.status === 'ready') return void client.quit().catch(() => client.disconnect());
  // Otherwise the waiting commands are rejected, and nothing handles that.
  client['offlineQueue'].clear();
  client.disconnect();
}
