import { existsSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import type { MiddlewareHandler } from 'hono';
import { every } from 'hono/combine';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';

export function staticFiles(folder: string, data: string): MiddlewareHandler {
  const root = resolve(folder);
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`kostky: "static" must be a folder, and ${root} is none.`);
  }
  if (join(resolve(data), sep).startsWith(join(root, sep))) {
    throw new Error(`kostky: anyone could download the database from ${root}. Put "data" outside "static".`);
  }
  const serve = every(
    etag(),
    compress(),
    serveStatic({
      root,
      onFound(file, context) {
        // Archives and images give every build the same `mtime`, but not the same `ctime`.
        const { size, ctimeMs } = statSync(file);
        context.header('ETag', `W/"${size}-${ctimeMs}"`);
        context.header('Last-Modified', undefined);
      },
    }),
  );

  return async (context, next) => {
    const { path, url } = context.req;
    if (/\/\.(?!well-known\/)/.test(path)) return next();
    // A page's relative links need the slash.
    if (/^(\/[\w-]+)+$/.test(path) && existsSync(join(root, path, 'index.html'))) {
      return context.redirect(`${path.split('/').at(-1)}/${new URL(url).search}`, 301);
    }
    // Some mail and chat programs escape the `#` of a link to a replay.
    const [, page, fragment] = /^((?:\/[\w-]+)*\/?)%23([^/]*)$/.exec(new URL(url).pathname) ?? [];
    if (page && fragment && existsSync(join(root, page, 'index.html'))) {
      const name = page.split('/').at(-1);
      return context.redirect(
        `./${name && `${name}/`}#${fragment.replace(/%26/g, '&').replace(/%3D/gi, '=')}`,
      );
    }
    // Otherwise a browser guesses how long a page stays fresh.
    context.header('Cache-Control', 'no-cache');
    return serve(context, next);
  };
}
