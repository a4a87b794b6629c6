import { existsSync, readdirSync, readFileSync } from 'node:fs';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type HtmlTagDescriptor, type Plugin, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { sourceAlias } from '../../packages/tooling/source-alias.ts';

const FOLDERS = readdirSync(import.meta.dirname).filter(
  (name) => name !== 'dist' && existsSync(new URL(`${name}/index.html`, import.meta.url)),
);
const PAGES = ['index.html', ...FOLDERS.map((folder) => `${folder}/index.html`)];

const META = {
  viewport: 'width=device-width, initial-scale=1, viewport-fit=cover',
  // The service worker tells the demo's pages from another site's by this.
  generator: 'kostky-demo',
  'color-scheme': 'dark light',
  'theme-color': '#0c0f1c',
};

/** Adds what every page's head has, and `links`. It runs first, so that Vite makes their addresses relative. */
function sharedHead(...links: Record<string, string>[]): Plugin {
  const tags: HtmlTagDescriptor[] = [
    ...Object.entries(META).map(([name, content]) => ({ tag: 'meta', attrs: { name, content } })),
    ...links.map((attrs) => ({ tag: 'link', attrs })),
  ];
  const handler = (): HtmlTagDescriptor[] => tags.map((tag) => ({ ...tag, injectTo: 'head' }));
  return { name: 'shared-head', transformIndexHtml: { order: 'pre', handler } };
}

/** Leads from `kompakt` to `kompakt/`, as a static host does. The pages' links are relative, and need the slash. */
const addSlash = (): Plugin => ({
  name: 'add-slash',
  configureServer({ middlewares }) {
    middlewares.use((request, response, next) => {
      const { pathname, search } = new URL(request.url ?? '/', 'http://demo');
      if (FOLDERS.includes(pathname.slice(1)))
        response.writeHead(302, { location: `${pathname}/${search}` }).end();
      else next();
    });
  },
});

const site = (): UserConfig => ({
  plugins: [
    tailwindcss(),
    sharedHead(
      { rel: 'icon', href: '/icon.svg', type: 'image/svg+xml' },
      { rel: 'apple-touch-icon', href: '/icon-192.png' },
      { rel: 'manifest', href: '/manifest.webmanifest' },
    ),
    addSlash(),
    VitePWA({
      injectRegister: false,
      manifest: false,
      strategies: 'injectManifest',
      srcDir: 'src/site/worker',
      filename: 'sw.js',
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,woff2,svg,png,webmanifest}'],
        rollupFormat: 'iife',
      },
    }),
  ],
  build: { rolldownOptions: { input: PAGES } },
});

/** Turns the classic page into `tetris.html`, which links to no other file. */
function asOneFile(): Plugin[] {
  const icon = readFileSync(new URL('public/icon.svg', import.meta.url), 'base64');
  return [
    sharedHead({ rel: 'icon', href: `data:image/svg+xml;base64,${icon}`, type: 'image/svg+xml' }),
    viteSingleFile() as Plugin,
    {
      name: 'rename',
      enforce: 'post',
      generateBundle(_, bundle) {
        const page = bundle['index.html'];
        if (page?.type !== 'asset') throw new Error('The standalone build made no index.html.');
        this.emitFile({ type: 'asset', fileName: 'tetris.html', source: page.source });
        delete bundle['index.html'];
      },
    },
  ];
}

const standalone = (): UserConfig => ({
  plugins: asOneFile(),
  publicDir: false,
  build: { emptyOutDir: false },
});

export default defineConfig(({ command, mode }) => {
  const { plugins = [], ...rest } = mode === 'standalone' ? standalone() : site();
  return {
    ...rest,
    base: './',
    envPrefix: 'KOSTKY_',
    plugins: [react(), ...plugins],
    // A build takes the built package, as any site would.
    resolve: { alias: command === 'serve' ? sourceAlias : [], dedupe: ['react', 'react-dom'] },
  };
});
