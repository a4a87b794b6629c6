import type { Server as HttpServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { ONLINE_PATH } from '@kostky/protocol';
import type { Hono } from 'hono';
import type { Settings } from '../config.ts';
import { readName } from '../leaderboard/name.ts';
import type { RouteEnv } from '../leaderboard/routes.ts';
import type { Logger } from '../log.ts';
import { MatchRoom, type RoomOptions } from './colyseus-room.ts';
import { shareRooms, type SharedRooms } from './redis.ts';
import { seatRoutes } from './routes.ts';

/** How long a shutdown waits for Redis, and for pages to hang up. */
const FAREWELL_MS = 1500;

export interface Online {
  /** To be called once the server listens at `url`. */
  open: (url: string) => Promise<void>;
  /** Tells every page, and closes the rooms. */
  close: () => Promise<void>;
}

/** Colyseus keeps its rooms in its module. */
let isTaken = false;

/** Colyseus reports a stranger's bad socket as an error, and a flood must not fill the log. */
function colyseusLogger(log: Logger): Record<string, (...parts: unknown[]) => void> {
  const note = (...parts: unknown[]): void => log.debug({ colyseus: parts.join(' ') }, 'colyseus');
  return { trace: note, debug: note, info: note, warn: note, error: note };
}

/** Adds the rooms to a server that does not listen yet: their routes to `app`, and their sockets to `httpServer`. */
export function attachOnline(
  httpServer: HttpServer,
  { app, settings, log }: { app: Hono<RouteEnv>; settings: Settings; log: Logger },
): Online | undefined {
  const { online, redisUrl, roomsUrl, limits } = settings;
  if (!online) return undefined;
  const transport = new WebSocketTransport({ server: httpServer });
  // With it, Colyseus would add its own routes.
  transport.server = undefined;
  const rooms = new Set<MatchRoom>();
  let shared: SharedRooms | undefined;
  let opened: Promise<void> | undefined;

  const options: RoomOptions = {
    ...online,
    log,
    open: rooms,
    cleanName(given) {
      const name = readName(given, limits);
      return name.ok ? name.value : '';
    },
  };

  async function open(url: string): Promise<void> {
    if (redisUrl) shared = shareRooms(redisUrl, () => rooms.forEach((room) => void room.listing.save()));
    const address = roomsUrl ?? (redisUrl && url);
    if (redisUrl && !roomsUrl)
      log.warn({ url }, 'pages will seek the rooms at this address; set ROOMS_URL to give another');
    // Colyseus imports PM2's agent, which would take over the process's handling of errors unless it finds itself here.
    (globalThis as Record<symbol, unknown>)[Symbol.for('@pm2/io')] ??= { metric() {} };
    const server = new Server({
      transport,
      presence: shared?.presence,
      driver: shared?.driver,
      publicAddress: address && address.replace(/^https?:\/\//i, '').replace(/\/*$/, ONLINE_PATH),
      // The load balancer has chosen already, and never chooses a process that has died.
      selectProcessIdToCreateRoom: async () => matchMaker.processId,
      logger: colyseusLogger(log),
      gracefullyShutdown: false,
    });
    // Colyseus copies the options for each room, but for a function.
    for (const kind of ['invited', 'quick']) server.define(kind, MatchRoom, { get: () => options });
    await matchMaker.accept();
  }

  app.route(
    ONLINE_PATH,
    seatRoutes(settings, online, () => opened!),
  );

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
      const hungUp = new Promise((resolve) => sockets.close(resolve));
      for (const room of rooms) room.close('shutdown');
      await Promise.race([
        Promise.all([matchMaker.gracefullyShutdown(), hungUp]),
        sleep(FAREWELL_MS, undefined, { ref: false }),
      ]);
      for (const socket of sockets.clients) socket.terminate();
      // Without Redis, the shutdown does not get as far as this timer.
      matchMaker.stats.clearAutoPersistInterval();
      shared?.close();
      isTaken = false;
    },
  };
}
