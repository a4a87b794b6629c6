import type { Server as HttpServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, Server, type IRoomCache } from '@colyseus/core';
import { ONLINE_PATH } from '@kostky/protocol';
import type { Hono } from 'hono';
import type { AppEnv } from '../app.ts';
import type { Settings } from '../config.ts';
import type { Logger } from '../log.ts';
import type { Services } from '../services.ts';
import { Carrier, type ProcessOptions } from './colyseus/colyseus-room.ts';
import { createDirectory, QUEUE, ROOM, selectProcess } from './colyseus/directory.ts';
import { shareRooms, type SharedRooms } from './colyseus/redis.ts';
import { RoomsTransport } from './colyseus/transport.ts';
import { countBots, createEndpoints } from './endpoints.ts';
import { seatRoutes } from './routes.ts';
import { createSeats } from './seats.ts';
import { startUpkeep } from './upkeep.ts';

/** How long a shutdown waits for Redis, and for pages to disconnect. */
const SHUTDOWN_MS = 1500;

export interface Online {
  /** To be called once the server listens at `url`. */
  open: (url: string) => Promise<void>;
  /** Tells every page, closes the rooms, and waits until their finished matches are stored. */
  close: () => Promise<void>;
}

interface OnlineOptions {
  app: Hono<AppEnv>;
  settings: Settings;
  services: Services;
  log: Logger;
}

/** Colyseus keeps its rooms in module state, so a process can run it only once at a time. */
let isTaken = false;

/** Colyseus logs every invalid connection as an error. A flood of them must not fill the log. */
function colyseusLogger(log: Logger): Record<string, (...parts: unknown[]) => void> {
  const note = (...parts: unknown[]): void => log.debug({ colyseus: parts.join(' ') }, 'colyseus');
  return { trace: note, debug: note, info: note, warn: note, error: note };
}

const toColyseusAddress = (url: string): string =>
  url.replace(/^https?:\/\//i, '').replace(/\/*$/, ONLINE_PATH);

/** Adds the rooms to a server that does not listen yet: their routes to `app`, and their sockets to `httpServer`. */
export function attachOnline(
  httpServer: HttpServer,
  { app, settings, services, log }: OnlineOptions,
): Online | undefined {
  const { online, redisUrl, roomsUrl } = settings;
  if (!online) return undefined;
  const transport = new RoomsTransport(httpServer);
  const rooms = new Set<Carrier>();
  let redis: SharedRooms | undefined;
  const directory = createDirectory(rooms, () => redis?.mayMissRooms() ?? false);
  const parts = { settings: { ...settings, online }, services, rooms, directory };
  const seats = createSeats(parts);
  const endpoints = createEndpoints({ ...parts, seats, log });
  let opened: Promise<void> | undefined;
  let stopUpkeep: (() => Promise<unknown>) | undefined;
  let ownHost = '';

  async function open(url: string): Promise<void> {
    if (redisUrl) redis = shareRooms(redisUrl, rooms, log);
    ownHost = url.replace('http://', '');
    const server = new Server({
      transport,
      presence: redis?.presence,
      driver: redis?.driver,
      publicAddress: roomsUrl && toColyseusAddress(roomsUrl),
      selectProcessIdToCreateRoom: selectProcess,
      logger: colyseusLogger(log),
      gracefullyShutdown: false,
    });
    const shared: ProcessOptions = {
      log,
      rooms,
      listenAddress: toColyseusAddress(url),
      createEndpoint: endpoints.create,
    };
    server.define(ROOM, Carrier, { shared }).filterBy(['code']);
    server.define(QUEUE, Carrier, { shared });
    await matchMaker.accept();
    stopUpkeep = startUpkeep(parts, log);
  }

  async function socketAddress(
    room: IRoomCache,
    { headers }: Request,
    isNew: boolean,
  ): Promise<string | undefined> {
    if (room.publicAddress || !redis) return room.publicAddress;
    // The room's process has no `roomsUrl`. A caller with no proxy in between can still reach it.
    const isDirect = headers.get('Host') === ownHost && !headers.has('X-Forwarded-For');
    if (room.processId === matchMaker.processId) {
      if (isDirect || !isNew || (await redis.countProcesses()) <= 1) return undefined;
    } else if (isDirect) {
      return room.metadata.listenAddress;
    }
    throw new Error(
      'kostky: several processes share this Redis, and pages cannot reach their rooms. Give each its own ROOMS_URL.',
    );
  }

  app.route(ONLINE_PATH, seatRoutes({ settings, seats, opened: () => opened!, socketAddress }));
  const { gauge } = services.metrics;
  gauge('kostky_rooms', 'Open rooms.', () => [...rooms].filter(({ code }) => code).length);
  gauge('kostky_players', 'Connected players, in rooms or searching.', () =>
    [...rooms].reduce((sum, { endpoint }) => sum + endpoint.playerCount, 0),
  );
  gauge('kostky_bots', 'Bots in rooms.', () => countBots(rooms));

  return {
    async open(url) {
      if (isTaken)
        throw new Error('kostky: a process holds the rooms of one server. Give any other `online: false`.');
      isTaken = true;
      await (opened = open(url));
    },
    async close() {
      if (!opened) return;
      const waits = [stopUpkeep?.(), transport.drain()];
      // Colyseus's shutdown tells the rooms only after Redis has answered.
      for (const room of rooms) room.close('shutdown');
      await Promise.race([
        Promise.all([...waits, matchMaker.gracefullyShutdown()]),
        sleep(SHUTDOWN_MS, undefined, { ref: false }),
      ]);
      transport.terminateAll();
      // While Redis is away, Colyseus's shutdown hangs before it clears this timer.
      matchMaker.stats.clearAutoPersistInterval();
      redis?.close();
      await endpoints.close();
      isTaken = false;
    },
  };
}
