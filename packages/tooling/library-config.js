// @ts-check
import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build } from 'esbuild';
import { buildElement } from './element-build.js';
import { entriesOf, isElement } from './entries.js';
import { ROOT } from './scripts/commands.js';

const BROWSERS = ['chrome111', 'firefox115', 'safari16'];

/**
 * Builds what a package's `exports` lists. Each source module stays a module, so that a site's bundler can drop it
 * whole; minifying is the site's job. A workspace package among the `devDependencies` gets a folder in dist.
 * @param {string} folder the package
 * @returns {import('tsdown').UserConfig[]}
 */
export function libraryConfig(folder) {
  const { scripts, stylesheets } = entriesOf(folder);
  const src = join(folder, 'src');
  /** @type {(source: string) => string} */
  const placeOf = (source) =>
    relative(join(source).startsWith(src) ? src : join(ROOT, 'packages'), source)
      .replaceAll('\\', '/')
      .replace('/src/', '/');

  /** @type {import('tsdown').UserConfig} */
  const modules = {
    entry: scripts.map(({ source }) => source),
    platform: 'neutral',
    target: 'es2022',
    unbundle: true,
    tsconfig: join(ROOT, 'tsconfig.build.json'),
    // A package that is missing from `dependencies` fails the build, instead of being copied in.
    deps: { onlyBundle: [] },
    report: false,
    checks: { pluginTimings: false },
    inputOptions: { experimental: { attachDebugInfo: 'none' }, optimization: { inlineConst: false } },
    outputOptions: {
      entryFileNames: ({ facadeModuleId }) => placeOf(facadeModuleId ?? '').replace(/(?<!\.d)\.tsx?$/, '.js'),
      // Left alone, the path to another workspace package would lead out of the installed one.
      sourcemapPathTransform: (source) => source.replace(/\.\.[\\/](\w+)[\\/]src\b/, 'src/$1'),
    },
  };

  /** @returns {Promise<void>} */
  async function buildStylesheets() {
    for (const { source, file } of stylesheets) {
      const outfile = join(folder, 'dist', file);
      await build({ entryPoints: [source], outfile, bundle: true, target: BROWSERS });
      // Without a declaration, TypeScript rejects the import of a stylesheet.
      writeFileSync(`${outfile}.d.ts`, 'export {};\n');
    }
  }

  /** @returns {Promise<void>} */
  async function buildTheRest() {
    await buildStylesheets();
    for (const entry of scripts.filter(isElement)) await buildElement(folder, entry);
  }

  const entry = scripts.filter((script) => !isElement(script)).map(({ source }) => source);
  return [
    { ...modules, entry, dts: false, sourcemap: true, hooks: { 'build:done': buildTheRest } },
    { ...modules, dts: { emitDtsOnly: true, eager: true } },
  ];
}
