import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import type { PagesSettings } from '../config.ts';
import { accentStyles } from './accent.ts';
import { readLogo } from './logo.ts';

/** The build puts the scripts and the stylesheet there. */
const FOLDER = join(import.meta.dirname, 'assets');

/** A chunk of the custom elements, which has a hash of its content in its name. */
const CHUNK = /.-[\w-]{8}\.js$/;

const headersFor = (type: string): Record<string, string> => ({
  'Content-Type': type,
  'Cache-Control': 'no-cache',
  'X-Content-Type-Options': 'nosniff',
});

/** The files under `/assets`. It throws for a logo that cannot be used. */
export function assetRoutes({ logo: logoFile, accent }: PagesSettings): Hono {
  const logo = readLogo(logoFile);
  const styles = accentStyles(accent);

  return new Hono()
    .use(etag(), compress())
    .get('/accent.css', (context) => context.body(styles, 200, headersFor('text/css')))
    .get('/logo', (context) =>
      context.body(logo.body, 200, {
        ...headersFor(logo.type),
        // An SVG that is opened by itself could run a script.
        'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
      }),
    )
    .get('/:name', async (context) => {
      const name = context.req.param('name');
      if (!/^\w[\w.-]{0,99}\.(js|css)$/.test(name)) return context.notFound();
      const text = await readFile(join(FOLDER, name), 'utf8').catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'ENOENT') throw error;
      });
      if (text === undefined) return context.notFound();
      return context.body(text, 200, {
        ...headersFor(`text/${name.endsWith('.js') ? 'javascript' : 'css'}; charset=utf-8`),
        ...(CHUNK.test(name) && { 'Cache-Control': 'max-age=31536000, immutable' }),
      });
    });
}
