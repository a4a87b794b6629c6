// The page holds nothing secret. It gets all that it shows from the owner's routes.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono, type Handler } from 'hono';
import { etag } from 'hono/etag';
import { html } from 'hono/html';
import type { PagesSettings } from '../config.ts';
import { scriptTag } from '../http/script-tag.ts';

const ASSET_TYPES = { js: 'text/javascript', css: 'text/css' };

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'Cache-Control': 'no-cache',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

/** `routes` leads from the page to `/api/owner/`. It is relative, since a proxy may put a path before all of it. */
function servePage(routes: string, pages: PagesSettings | undefined): Handler {
  const assets = `${routes}../../assets/`;
  const page = html`<!doctype html>
    <html lang="cs">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="robots" content="noindex" />
      <title>${pages?.title ?? 'Kostky'}</title>
      <link rel="icon" href="${pages ? `${assets}logo` : 'data:,'}" />
      <link rel="stylesheet" href="${routes}owner-page.css" />
      ${pages && html`<link rel="stylesheet" href="${assets}accent.css" />`}
      ${scriptTag(`${routes}owner-page.js`)}
      <body data-site-title="${pages?.title}"></body>
    </html>`;
  return (context) => context.html(page, 200, HEADERS);
}

/** At `/api/owner/`. Some hosts, such as Next.js, take the last slash away. With `pages` it has their look, and links to them. */
export function ownerPage(pages?: PagesSettings): Hono {
  const routes = new Hono()
    .get('/api/owner/', servePage('', pages))
    .get('/api/owner', servePage('owner/', pages));
  // Some mail and chat programs escape the `#` of the owner's link.
  routes.get('/api/owner/:escaped{%23[0-9a-f]+[^/]*}', (context) =>
    context.redirect(`./${/#[\da-f]+/.exec(context.req.param('escaped'))![0]}`),
  );
  for (const [extension, type] of Object.entries(ASSET_TYPES)) {
    routes.get(`/api/owner/owner-page.${extension}`, etag(), async (context) => {
      // The build puts them beside this file.
      const text = await readFile(join(import.meta.dirname, `owner-page.${extension}`), 'utf8');
      return context.body(text, 200, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` });
    });
  }
  return routes;
}

/** The same page at `/owner/`. */
export const shortOwnerPage = (pages?: PagesSettings): Hono =>
  new Hono().get('/owner/', servePage('../api/owner/', pages)).get('/owner', servePage('api/owner/', pages));
