import { Redis } from 'ioredis';
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible';
import type { Settings } from '../config.ts';
import type { Logger } from '../log.ts';
import { Refusal } from '../refusal.ts';
import { monitorLoad } from './load.ts';

/** `request` and `entry` count one more, and throw past a limit. */
export interface RateLimits {
  /** A mounted handler may not know the address. `findPlayer` is not called for an address that is past its limit. */
  request(address: string | undefined, findPlayer: () => Promise<string | undefined>): Promise<void>;
  entry(player: string): Promise<void>;
  /** Whether this process has too much work. */
  isBusy(): boolean;
  close(): void;
}

export interface Limit {
  count(key: string): Promise<void>;
  refund(key: string): Promise<void>;
}

/** A connection to Redis that answers nothing for this long is replaced. The system would keep it for many minutes. */
export const REDIS_SILENCE_MS = 4000;

/** Safe to log. An error reply carries its command's arguments, which can hold a visitor's address. */
export const describeRedisError = ({ name, message }: Error): string =>
  name === 'ReplyError' ? `Redis replied ${message.split(' ')[0]}` : message;

/** Allows each key `points` a minute. */
export function createLimit(points: number, what: string, redis?: Redis): Limit {
  const options = { points, duration: 60, keyPrefix: `kostky:${what}` };
  const limiter = redis
    ? new RateLimiterRedis({ ...options, storeClient: redis })
    : new RateLimiterMemory(options);

  function fail(error: Error | RateLimiterRes): never {
    if (!(error instanceof RateLimiterRes)) throw new Error(describeRedisError(error));
    // The limiter reports a longer wait after the clock is set back.
    const waitMs = Math.min(error.msBeforeNext, 60_000);
    throw new Refusal(429, 'tooMany', `The limit is ${points} ${what} a minute.`, waitMs);
  }

  return {
    count: async (key) => void (await limiter.consume(key).catch(fail)),
    refund: async (key) => void (await limiter.reward(key).catch(fail)),
  };
}

async function connectRedis(url: string, log: Logger): Promise<Redis> {
  // With no queue and no retries, a request fails at once while Redis is away. The client keeps reconnecting.
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: 2000,
    socketTimeout: REDIS_SILENCE_MS,
    // After a failover, a new connection reaches the new primary.
    reconnectOnError: ({ message }) => message.includes('READONLY'),
  });
  let cause = '';
  redis.on('error', (error: NodeJS.ErrnoException) => (cause = error.message || `${error.code}`));
  try {
    await redis.connect();
  } catch (error) {
    redis.disconnect();
    throw new Error(`kostky: Redis at REDIS_URL cannot be reached: ${cause}.`, { cause: error });
  }
  return redis.on('reconnecting', () => log.warn({ cause }, 'reconnecting to Redis'));
}

export async function openRateLimits({ redisUrl, limits }: Settings, log: Logger): Promise<RateLimits> {
  const redis = redisUrl ? await connectRedis(redisUrl, log) : undefined;

  const addresses = createLimit(limits.requestsPerMinute, 'requests', redis);
  const players = createLimit(limits.playerRequestsPerMinute, 'requests of one player', redis);
  const load = monitorLoad(limits.cpuPercent);
  const whileBusy = new RateLimiterMemory({ points: Math.ceil(limits.requestsPerMinute / 60), duration: 1 });

  /** Anyone can make up new players, so a busy process gives all unknown addresses together the rate of one. */
  async function shedLoad(): Promise<void> {
    if (!load.isBusy()) return;
    await whileBusy.consume('all').catch(() => {
      throw new Refusal(503, 'busy', 'The server is too busy. Try again.', 5000);
    });
  }

  return {
    async request(address, findPlayer) {
      if (address) await addresses.count(address);
      const player = await findPlayer();
      if (player) {
        await players.count(player).catch(async (error) => {
          // One player must not use up the limit of the others at the same address.
          if (address && error instanceof Refusal) await addresses.refund(address);
          throw error;
        });
      }
      if (!address) await shedLoad();
    },
    entry: createLimit(limits.entriesPerMinute, 'entries', redis).count,
    isBusy: load.isBusy,
    close() {
      load.close();
      redis?.disconnect();
    },
  };
}
