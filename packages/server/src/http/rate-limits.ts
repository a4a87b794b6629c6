import { Redis } from 'ioredis';
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible';
import type { Settings } from '../config.ts';
import type { Logger } from '../log.ts';
import { Refusal } from '../refusal.ts';

/** Each counts one more, and throws past its limit. */
export interface RateLimits {
  request(address: string): Promise<void>;
  entry(player: string): Promise<void>;
  close(): void;
}

async function connectRedis(url: string, log: Logger): Promise<Redis> {
  // With no queue and no retries, a request fails at once while Redis is away. The client keeps reconnecting.
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: 2000,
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

  function perMinute(points: number, what: string): (key: string) => Promise<void> {
    const options = { points, duration: 60, keyPrefix: `kostky:${what}` };
    const limiter = redis
      ? new RateLimiterRedis({ ...options, storeClient: redis })
      : new RateLimiterMemory(options);
    return async (key) => {
      try {
        await limiter.consume(key);
      } catch (error) {
        if (!(error instanceof RateLimiterRes)) throw error;
        throw new Refusal(429, 'tooMany', `The limit is ${points} ${what} a minute.`, error.msBeforeNext);
      }
    };
  }

  return {
    request: perMinute(limits.requestsPerMinute, 'requests'),
    entry: perMinute(limits.entriesPerMinute, 'entries'),
    close: () => redis?.disconnect(),
  };
}
