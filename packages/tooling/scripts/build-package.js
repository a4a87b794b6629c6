// @ts-check
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { buildSync } from 'esbuild';
import ts from 'typescript';
import { build, normalizePath } from 'vite';
import { readJson, ROOT } from './commands.js';

/** @typedef {Map<string, string>} Files the text of each file, by its path in dist */

const PACKAGES = normalizePath(join(ROOT, 'packages'));
/** @type {Record<string, string>} */
const ENGINE_ENTRIES = {
  '@kostky/engine': `${PACKAGES}/engine/src/index.ts`,
  '@kostky/analysis': `${PACKAGES}/analysis/src/index.ts`,
  '@kostky/rules': `${PACKAGES}/rules/src/index.ts`,
  '@kostky/rules/internal': `${PACKAGES}/rules/src/internal.ts`,
};

/**
 * Where a source file lands in dist, without its extension. Another package gets the engine's modules in engine/.
 * @param {string} src the package's source folder
 * @param {string} file
 * @returns {string}
 */
function outputName(src, file) {
  const stem = normalizePath(file).replace(/\.(d\.ts|tsx?|js)$/, '');
  if (stem.startsWith(`${src}/`)) return posix.relative(src, stem);
  if (stem.startsWith(`${PACKAGES}/`)) return posix.relative(PACKAGES, stem).replace('/src/', '/');
  throw new Error(
    `${file} would be bundled, but is no source of the package. Is it missing from "dependencies"?`,
  );
}

/**
 * One file for each module, so that a site's bundler can drop whole modules. Not minified: that is the site's job.
 * @param {string} src
 * @param {string[]} entries
 * @returns {Promise<Files>}
 */
async function compileModules(src, entries) {
  const { dependencies, peerDependencies } = readJson(src, '../package.json');
  const external = Object.keys({ ...dependencies, ...peerDependencies });
  const result = await build({
    root: dirname(src),
    configFile: false,
    logLevel: 'warn',
    oxc: { jsx: { runtime: 'automatic', development: false } },
    resolve: {
      alias: Object.entries(ENGINE_ENTRIES).map(([name, replacement]) => ({
        find: new RegExp(`^${name}$`),
        replacement,
      })),
    },
    build: {
      write: false,
      minify: false,
      target: 'es2022',
      lib: { entry: entries, formats: ['es'] },
      rolldownOptions: {
        external: (id) => external.some((name) => id === name || id.startsWith(`${name}/`)),
        experimental: { attachDebugInfo: 'none' },
        output: {
          preserveModules: true,
          entryFileNames: ({ facadeModuleId, name }) => `${outputName(src, facadeModuleId ?? name)}.js`,
        },
      },
    },
  });
  const chunks = [result].flat().flatMap((bundle) => ('output' in bundle ? bundle.output : []));
  return new Map(chunks.flatMap((chunk) => (chunk.type === 'chunk' ? [[chunk.fileName, chunk.code]] : [])));
}

/**
 * The declarations that the entries lead to, with each import pointed at the file beside it in dist.
 * @param {string} src
 * @param {string[]} entries
 * @returns {Files}
 */
function compileDeclarations(src, entries) {
  const base = ts.convertCompilerOptionsFromJson(readJson(ROOT, 'tsconfig.base.json').compilerOptions, ROOT);
  const program = ts.createProgram(entries, {
    ...base.options,
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    newLine: ts.NewLineKind.LineFeed,
    types: [],
    paths: Object.fromEntries(Object.entries(ENGINE_ENTRIES).map(([name, file]) => [name, [file]])),
  });

  /** @type {Files} */
  const files = new Map();
  const queue = new Set(entries);
  for (const file of queue) {
    const name = outputName(src, file);
    /** @type {(match: string, lead: string, specifier: string) => string} */
    const repoint = (match, lead, specifier) => {
      const target = specifier.startsWith('.')
        ? posix.join(file, '..', specifier)
        : ENGINE_ENTRIES[specifier];
      if (!target) return match;
      queue.add(target);
      const path = posix.relative(posix.dirname(name), `${outputName(src, target)}.js`);
      return `${lead}'${path.startsWith('.') ? path : `./${path}`}'`;
    };
    const source = program.getSourceFile(file);
    if (!source) throw new Error(`The declarations lead to ${file}, which is no TypeScript file.`);
    const { diagnostics } = program.emit(source, (_, text) => {
      // Lines of a comment are left alone: their examples show imports too.
      const code = text.replace(/^(?!\s*\/?\*).*/gm, (line) =>
        line.replace(/(from |import\()['"]([^'"]+)['"]/g, repoint),
      );
      files.set(`${name}.d.ts`, code);
    });
    if (diagnostics.length) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
  }
  return files;
}

/**
 * @param {string} entry
 * @returns {string} the stylesheet and its imports, minified
 */
function compileStyles(entry) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: ['chrome111', 'firefox115', 'safari16'],
  });
  // esbuild leaves these spaces in values that have a var(). The stylesheet has no string that could hold one.
  return outputFiles.map(({ text }) => text.replace(/([,:]) | (\/) /g, '$1$2')).join('');
}

/**
 * Touches only what changed, so that a test or a dev server that reads the folder never finds it empty.
 * @param {string} dist
 * @param {Files} files
 * @returns {void}
 */
function writeDist(dist, files) {
  for (const [name, text] of files) {
    const path = join(dist, name);
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
  }
  const wanted = [...files.keys()];
  for (const name of readdirSync(dist, { recursive: true, encoding: 'utf8' }).map(normalizePath)) {
    const stale = !files.has(name) && !wanted.some((file) => file.startsWith(`${name}/`));
    if (stale) rmSync(join(dist, name), { recursive: true, force: true });
  }
}

/**
 * Builds a package's src into its dist.
 * @param {string} folder the package, from the repository's root
 * @param {{ entries: string[], clientEntry?: string, styles?: string }} options paths in src, but `clientEntry` in dist
 * @returns {Promise<void>}
 */
export async function buildPackage(folder, { entries, clientEntry, styles }) {
  const src = normalizePath(join(ROOT, folder, 'src'));
  const paths = entries.map((entry) => `${src}/${entry}`);
  const modules = await compileModules(src, paths);
  const files = new Map([...modules, ...compileDeclarations(src, paths)]);
  if (clientEntry) files.set(clientEntry, `'use client';\n${files.get(clientEntry)}`);
  if (styles) {
    files.set('styles.css', compileStyles(join(src, styles)));
    // Without a declaration, TypeScript rejects the import of the stylesheet.
    files.set('styles.css.d.ts', 'export {};\n');
  }
  writeDist(join(ROOT, folder, 'dist'), files);
}
