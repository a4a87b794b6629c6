import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { resolveConfig, type ServerConfig } from './config.ts';
import { createNodeServer } from './http/node-server.ts';
import { removeServiceWorker } from './http/service-worker.ts';
import { staticFiles } from './http/static-files.ts';
import { createApp } from './app.ts';
import { openServices } from './services.ts';
import { createLogger } from './log.ts';
import { attachOnline } from './online/attach.ts';
import { shortOwnerPage } from './owner/serve-page.ts';
import { assetRoutes } from './pages/assets.ts';
import { networkUrls } from './pages/network.ts';
import { pageRoutes } from './pages/routes.ts';

/** What `startServer` gives. */
export interface RunningServer {
  /** Where it listens, such as `http://127.0.0.1:8787`. */
  readonly url: string;
  /** Stops listening, closes the rooms, lets the requests under way finish, and lets go of the database. */
  close(): Promise<void>;
}

/** How long a request may hold up a shutdown. */
const DRAIN_MS = 5000;

/** Starts what the command `kostky-server` runs. */
export async function startServer(config: ServerConfig = {}): Promise<RunningServer> {
  const settings = resolveConfig(config);
  const log = createLogger(settings.logLevel);

  const files = settings.static && staticFiles(settings.static, settings.data);
  const pages = files ? undefined : settings.pages || undefined;
  if (!pages && (config.pages || config.publicUrl))
    log.warn({}, '"pages" and "publicUrl" are for the server\'s own pages, which are turned off');
  const assets = pages && assetRoutes(pages);
  const services = await openServices(settings, log);
  const app = createApp(settings, log, async () => services, pages);
  const httpServer = createNodeServer(app.fetch);
  const online = attachOnline(httpServer, { app, settings, services, log });
  if (files) app.use(files);
  // After the site's own files, which outrank these.
  app.route('/', shortOwnerPage(pages)).get('/sw.js', removeServiceWorker);
  if (assets) app.route('/assets', assets);
  if (pages) app.route('/', pageRoutes({ settings, pages, getUrl: () => url }, services, log));

  await once(httpServer.listen(settings.port, settings.host), 'listening').catch(async (error: Error) => {
    await services.close();
    throw new Error(`kostky: cannot ${error.message}. Choose another --port or --host.`);
  });
  const { address, family, port } = httpServer.address() as AddressInfo;
  const url: string = `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;

  async function stop(): Promise<void> {
    const drained = once(httpServer.close(), 'close');
    const deadline = setTimeout(() => httpServer.closeAllConnections(), DRAIN_MS);
    // A connection that was busy would be kept alive after its answer.
    const sweep = setInterval(() => httpServer.closeIdleConnections(), 50);
    await online?.close();
    await drained;
    clearTimeout(deadline);
    clearInterval(sweep);
    await services.close();
    log.info({}, 'stopped');
  }

  await online?.open(url).catch(async (error: Error) => {
    await stop();
    throw error;
  });
  log.info({ url, networkUrl: networkUrls(url)[0] }, 'listening');

  let stopped: Promise<void> | undefined;
  return { url, close: () => (stopped ??= stop()) };
}
