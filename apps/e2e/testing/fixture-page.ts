import { basename, join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { ROOT } from '../../../packages/tooling/scripts/commands.js';
import { serve, type Site } from './serve.js';

type Files = Record<string, string>;

export interface PageOptions {
  /** The query string, by which one page can serve several tests. */
  query?: Record<string, string>;
  /** Response headers, such as a Content-Security-Policy. */
  headers?: Record<string, string>;
  /** More files to serve, by name. An `index.html` replaces the default, and loads `page.js` and `page.css`. */
  files?: Files;
  /** React's and the library's build. The default, development, has the warnings and StrictMode's checks. */
  mode?: 'development' | 'production';
  /** Code that runs before the page's own. */
  prelude?: string;
  /** Makes the page's `<Tetris>` a `<kostky-game>`. */
  asElement?: boolean;
}

const HTML = `<!doctype html>
<html lang="cs">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>Test page</title>
  <link rel="stylesheet" href="page.css" />
  <main id="root"></main>
  <script type="module" src="page.js"></script>
</html>`;

const AS_ELEMENT = join(ROOT, 'apps/e2e/testing/as-element.tsx');

const swapForElement: Plugin = {
  name: 'as-element',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^kostky$/ }, ({ importer }) =>
      importer === AS_ELEMENT ? null : { path: AS_ELEMENT },
    ),
};

/** Bundles `pages/<name>.tsx` with the built library, as a site would. */
async function bundlePage(name: string, mode: string, asElement: boolean): Promise<Files> {
  const { outputFiles } = await build({
    entryPoints: { page: join(ROOT, 'apps/e2e/pages', `${name}.tsx`) },
    // Keeps the workspace's paths, which lead to the sources, out of the resolution.
    tsconfigRaw: { compilerOptions: { jsx: 'react-jsx' } },
    outdir: 'out',
    bundle: true,
    format: 'esm',
    splitting: true,
    define: { 'process.env.NODE_ENV': JSON.stringify(mode) },
    plugins: asElement ? [swapForElement] : [],
    write: false,
  });
  return Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
}

const bundles: Record<string, Files> = {};

export async function serveFixturePage(name: string, options: PageOptions): Promise<Site> {
  const { mode = 'development', asElement = false, headers } = options;
  const bundled = (bundles[`${name} ${mode} ${asElement}`] ??= await bundlePage(name, mode, asElement));
  const files: Files = { 'index.html': HTML, 'page.css': '', ...bundled, ...options.files };
  if (options.prelude) files['page.js'] = `{${options.prelude}}${files['page.js']}`;
  return serve((path) => files[path], { headers });
}
