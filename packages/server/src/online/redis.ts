// Colyseus on Redis, made to outlast its absence.
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import type { Redis } from 'ioredis';

export interface SharedRooms {
  presence: RedisPresence;
  driver: RedisDriver;
  close: () => void;
}

/** `onReady` hears each connection, after which Redis may know nothing of this process's rooms. */
export function shareRooms(url: string, onReady: () => void): SharedRooms {
  const presence = new RedisPresence(url);
  const driver = new RedisDriver(url);
  // Neither takes a client, nor options beside a URL.
  const clients = [presence['pub'], presence['sub'], driver['_client']] as Redis[];
  for (const client of clients) {
    // Commands wait for Redis instead of failing: Colyseus leaves many unawaited, and keeps a failed query for good.
    client.options.maxRetriesPerRequest = null;
    // The client of the rate limits logs the cause.
    client.on('error', () => {});
  }
  clients[2]!.on('ready', onReady);
  return { presence, driver, close: () => clients.forEach(release) };
}

/** A command that is cut off would be rejected, with nobody to hear it. */
function release(client: Redis): void {
  if (client.status === 'ready') return void client.quit();
  client['offlineQueue'].clear();
  client.disconnect();
}
