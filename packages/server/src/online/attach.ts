import type { Server as HttpServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, Server, type IRoomCache } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { ONLINE_PATH } from '@kostky/protocol';
import type { Hono } from 'hono';
import type { Settings } from '../config.ts';
import type { AppEnv } from '../app.ts';
import { readName } from '../players/name.ts';
import type { Logger } from '../log.ts';
import { MatchRoom, type RoomOptions } from './colyseus-room.ts';
import { shareRooms, type SharedRooms } from './redis.ts';
import { seatRoutes } from './routes.ts';
import { createSeats, localRoom } from './seats.ts';

/** How long a shutdown waits for Redis, and for pages to disconnect. */
const SHUTDOWN_MS = 1500;

export interface Online {
  /** To be called once the server listens at `url`. */
  open: (url: string) => Promise<void>;
  /** Tells every page, and closes the rooms. */
  close: () => Promise<void>;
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
  { app, settings, log }: { app: Hono<AppEnv>; settings: Settings; log: Logger },
): Online | undefined {
  const { online, redisUrl, roomsUrl, limits } = settings;
  if (!online) return undefined;
  const transport = new WebSocketTransport({ server: httpServer });
  // Otherwise Colyseus adds its own routes to the server.
  transport.server = undefined;
  const rooms = new Set<MatchRoom>();
  let shared: SharedRooms | undefined;
  let opened: Promise<void> | undefined;
  let ownHost = '';

  const options: RoomOptions = {
    ...online,
    log,
    rooms,
    openedBy: new Map(),
    cleanName(given) {
      const name = readName(given, limits);
      return name.ok ? name.value : '';
    },
  };

  async function open(url: string): Promise<void> {
    if (redisUrl) shared = shareRooms(redisUrl, rooms, log);
    ownHost = url.replace('http://', '');
    options.listenAddress = toColyseusAddress(url);
    // Colyseus imports PM2's agent, which takes over the process's error handling unless this global is set.
    (globalThis as Record<symbol, unknown>)[Symbol.for('@pm2/io')] ??= { metric() {} };
    const server = new Server({
      transport,
      presence: shared?.presence,
      driver: shared?.driver,
      publicAddress: roomsUrl && toColyseusAddress(roomsUrl),
      // The load balancer has already chosen a live process. Colyseus might choose a dead one.
      selectProcessIdToCreateRoom: async () => matchMaker.processId,
      logger: colyseusLogger(log),
      gracefullyShutdown: false,
    });
    // Colyseus makes a deep copy of the options for each room. A function avoids that.
    for (const kind of ['invited', 'quick']) server.define(kind, MatchRoom, { get: () => options });
    await matchMaker.accept();
  }

  async function socketAddress(
    room: IRoomCache,
    { headers }: Request,
    byCode: boolean,
  ): Promise<string | undefined> {
    if (room.publicAddress || !shared) return room.publicAddress;
    // The room's process has no `roomsUrl`. A caller with no proxy in between can still reach it.
    const isDirect = headers.get('Host') === ownHost && !headers.has('X-Forwarded-For');
    if (localRoom(room.roomId)) {
      if (isDirect || byCode || (await shared.countProcesses()) <= 1) return undefined;
    } else if (isDirect) {
      return room.metadata.listenAddress;
    }
    throw new Error(
      'kostky: several processes share this Redis, and pages cannot reach their rooms. Give each its own ROOMS_URL.',
    );
  }

  const seats = createSeats(online, options.openedBy);
  app.route(ONLINE_PATH, seatRoutes({ seats, opened: () => opened!, socketAddress }));

  return {
    async open(url) {
      if (isTaken)
        throw new Error('kostky: a process holds the rooms of one server. Give any other `online: false`.');
      isTaken = true;
      await (opened = open(url));
    },
    async close() {
      if (!opened) return;
      const sockets = transport['wss'];
      const disconnected = new Promise((resolve) => sockets.close(resolve));
      for (const room of rooms) room.close('shutdown');
      await Promise.race([
        Promise.all([matchMaker.gracefullyShutdown(), disconnected]),
        sleep(SHUTDOWN_MS, undefined, { ref: false }),
      ]);
      for (const socket of sockets.clients) socket.terminate();
      // While Redis is away, Colyseus's shutdown hangs before it clears this timer.
      matchMaker.stats.clearAutoPersistInterval();
      shared?.close();
      isTaken = false;
    },
  };
}
