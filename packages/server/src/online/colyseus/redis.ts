// Colyseus on Redis. Colyseus leaves many commands unawaited, so one that fails would end the process.
import { matchMaker } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import type { Redis } from 'ioredis';
import { describeRedisError } from '../../http/rate-limits.ts';
import type { Logger } from '../../log.ts';
import type { Carrier } from './colyseus-room.ts';

const RETRY_MS = 1000;

export interface SharedRooms {
  presence: RedisPresence;
  driver: RedisDriver;
  /** How many processes with rooms are connected, this one included. */
  countProcesses: () => Promise<number>;
  close: () => void;
}

type Command = (...args: unknown[]) => Promise<unknown>;

function wrap<Target>(target: Target, names: (keyof Target)[], wrapper: (run: Command) => Command): void {
  for (const name of names) (target[name] as Command) = wrapper((target[name] as Command).bind(target));
}

/** `rooms` are those of this process. Redis holds only a list of them, which is written again after any failure. */
export function shareRooms(url: string, rooms: Set<Carrier>, log: Logger): SharedRooms {
  const presence = new RedisPresence(url);
  const driver = new RedisDriver(url);
  // Neither class takes a client, or options together with a URL.
  const clients = [presence['pub'], presence['sub'], driver['_client']] as [Redis, Redis, Redis];
  const [publisher, subscriber, listings] = clients;
  for (const client of clients) {
    // While Redis is away, commands wait for it.
    client.options.maxRetriesPerRequest = null;
    // The client of the rate limits logs the cause.
    client.on('error', () => {});
  }

  let failure: string | undefined;
  const neverReject = (run: Command): Command => {
    return (...args) => run(...args).catch((error: Error) => void (failure = describeRedisError(error)));
  };
  wrap(presence, ['hincrbyex'], neverReject);
  wrap(publisher, ['hset', 'hdel', 'publish'], neverReject);
  wrap(subscriber, ['subscribe', 'unsubscribe'], neverReject);
  // The driver would also cache a failed `hgetall` for ever.
  wrap(listings, ['hset', 'hdel', 'hgetall'], neverReject);
  // A player who returns to a room of this process must not wait for Redis.
  wrap(listings, ['hset'], (run) => {
    return async (...args) => listings.status === 'ready' && run(...args);
  });

  async function relist(): Promise<void> {
    for (const room of rooms) void room.listing.save();
    for (const listing of await driver.query({ processId: matchMaker.processId })) {
      if (!matchMaker.getLocalRoomById(listing.roomId)) listing.remove();
    }
  }
  listings.on('ready', relist);

  const retry = setInterval(() => {
    if (!failure || listings.status !== 'ready') return;
    log.warn({ cause: failure }, 'the rooms cannot be listed in Redis');
    // After a failover, a new connection reaches the new primary.
    if (failure.includes('READONLY')) for (const client of [publisher, listings]) client.disconnect(true);
    else void relist();
    failure = undefined;
  }, RETRY_MS);

  return {
    presence,
    driver,
    // Each process listens on a channel of this form.
    countProcesses: async () => (await presence.channels('p:*')).length,
    close() {
      clearInterval(retry);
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
