// @ts-check
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { ROOT } from '../../../packages/tooling/scripts/commands.js';

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
  '.woff2': 'font/woff2',
};

/** @typedef {{ url: string, close: () => Promise<void> }} Site */

/**
 * A static site on a port that the system picks. Anything outside `base` is a 404.
 * @param {(path: string) => Promise<string | Uint8Array | undefined> | string | Uint8Array | undefined} read
 * @param {{ base?: string, headers?: Record<string, string> }} [options]
 * @returns {Promise<Site>}
 */
export async function serve(read, { base = '/', headers = {} } = {}) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '/', 'http://site').pathname.replace(/\/$/, '/index.html');
    const body = path.startsWith(base) ? await read(path.slice(base.length)) : undefined;
    // Browsers ask for this by themselves, and a 404 would show as an error of the page.
    if (body === undefined) return response.writeHead(path === '/favicon.ico' ? 204 : 404).end();
    response.writeHead(200, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
      ...headers,
    });
    return response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(undefined)));
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${base}`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}

/** @type {(folder: string, base?: string) => Promise<Site>} */
export const serveFolder = (folder, base) =>
  serve((path) => readFile(join(folder, path)).catch(() => undefined), { base });

/** The built demo; KOSTKY_DEMO_DIST names another build of it. */
export const DEMO_DIST = process.env.KOSTKY_DEMO_DIST ?? join(ROOT, 'apps/demo/dist');

/** Under a sub-path, where a link or an asset that assumes the root breaks. */
export const serveDemo = () => serveFolder(DEMO_DIST, '/tetris/');
