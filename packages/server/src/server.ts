import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { resolveConfig, type ServerConfig } from './config.ts';
import { createLogger } from './log.ts';

export interface RunningServer {
  /** Where it listens, such as `http://127.0.0.1:8787`. */
  readonly url: string;
  /** Stops listening, lets the requests under way finish, and lets go of the database. */
  close(): Promise<void>;
}

/** How long a request may hold up a shutdown. */
const DRAIN_MS = 5000;

/** Starts what the command `kostky-server` runs. */
export async function startServer(config: ServerConfig = {}): Promise<RunningServer> {
  const settings = resolveConfig(config);
  const log = createLogger(settings.logLevel);

  const app = new Hono().get('/healthz', (context) => context.json({ ok: true }));
  const httpServer = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));

  await once(httpServer.listen(settings.port, settings.host), 'listening');
  const { address, family, port } = httpServer.address() as AddressInfo;
  const url = `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
  log.info({ url }, 'listening');

  async function stop(): Promise<void> {
    const drained = once(httpServer.close(), 'close');
    const deadline = setTimeout(() => httpServer.closeAllConnections(), DRAIN_MS);
    await drained;
    clearTimeout(deadline);
    log.info({}, 'stopped');
  }

  let stopped: Promise<void> | undefined;
  return { url, close: () => (stopped ??= stop()) };
}
