// @ts-check
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { LIBRARY } from '../entries.js';
import { ROOT } from '../scripts/commands.js';
import { DIST, filesIn } from './dist.js';
import { siteProgram } from './program.js';

export const SURFACE_FILE = join(ROOT, 'packages/react/public-surface.txt');

const SPECIFIERS = [...LIBRARY.scripts.map(({ specifier }) => specifier), '@kostky/server'];
/** @type {(node: ts.Node) => boolean} */
const isOurs = (node) =>
  [DIST, join(ROOT, 'packages/server/dist')].some((dist) =>
    join(node.getSourceFile().fileName).startsWith(dist),
  );
/** @type {(entry: string) => string} */
const fileFor = (entry) => `${entry.replace('/', '-')}.ts`;
const { program, source } = siteProgram(
  Object.fromEntries(SPECIFIERS.map((entry) => [fileFor(entry), `export * from '${entry}';`])),
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

/** @type {(symbol: ts.Symbol) => ts.Symbol} */
const original = (symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
/** @type {(items: Iterable<string>) => string[]} */
const sorted = (items) => [...new Set(items)].sort();

/**
 * @param {string} entry
 * @returns {Map<string, ts.Symbol>} its exports by name
 */
function exportsOf(entry) {
  const module = checker.getSymbolAtLocation(source(fileFor(entry)));
  const symbols = module ? checker.getExportsOfModule(module) : [];
  return new Map(symbols.map((symbol) => [symbol.name, original(symbol)]));
}

const ENTRIES = Object.fromEntries(SPECIFIERS.map((entry) => [entry, exportsOf(entry)]));

/**
 * @param {ts.Symbol} symbol
 * @returns {ts.Node[]} the top-level statements of the package that declare it
 */
function statementsOf(symbol) {
  return (symbol.declarations ?? [])
    .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
    .filter(({ parent }) => parent && ts.isSourceFile(parent) && isOurs(parent));
}

/** @type {(symbol: ts.Symbol) => string[]} */
const declarationsOf = (symbol) =>
  statementsOf(symbol).map((node) =>
    printer
      .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
      .replace(/^(export )?(declare )?/, '')
      // Moving a file or reordering its imports changes nothing for a user.
      .replace(/_\$\w+\./g, ''),
  );

/** @returns {ts.Symbol[]} what the exports' types are made of, without being exported */
function unexportedParts() {
  const exported = new Set(Object.values(ENTRIES).flatMap((symbols) => [...symbols.values()]));
  const reached = new Set(exported);
  /** @type {(node: ts.Node) => void} */
  const visit = (node) => {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol) reached.add(original(symbol));
    node.forEachChild(visit);
  };
  for (const symbol of reached) statementsOf(symbol).forEach(visit);
  return [...reached].filter((symbol) => !exported.has(symbol));
}

/** @returns {string[]} */
function eventNames() {
  const event = exportsOf('kostky/engine').get('GameEvent');
  const field = event && checker.getDeclaredTypeOfSymbol(event).getProperty('type');
  const names = field && checker.getTypeOfSymbol(field);
  if (!names?.isUnion()) throw new Error('kostky/engine should export GameEvent, a union on `type`.');
  return names.types.map((name) => checker.typeToString(name).replaceAll('"', ''));
}

/** @returns {string[]} the exports, and the props that the package declares, that have no JSDoc */
export function undocumented() {
  /** @type {(symbol: ts.Symbol) => boolean} */
  const isBare = (symbol) => symbol.getDocumentationComment(checker).length === 0;
  return sorted(
    Object.values(ENTRIES)
      .flatMap((symbols) => [...symbols])
      .flatMap(([name, symbol]) => {
        const props = name.endsWith('Props') ? checker.getDeclaredTypeOfSymbol(symbol).getProperties() : [];
        const bare = props.filter((prop) => prop.declarations?.every(isOurs) && isBare(prop));
        return [...(isBare(symbol) ? [name] : []), ...bare.map((prop) => `${name}.${prop.name}`)];
      }),
  );
}

/** @returns {string} everything in the built library and demo that a user can come to rely on */
export function describeSurface() {
  const code = filesIn(DIST, /\.(js|css)$/)
    .map((name) => readFileSync(join(DIST, name), 'utf8'))
    .join('\n')
    .replace(/\/\*[^]*?\*\//g, '');
  const datasets = [...code.matchAll(/\.dataset\.(\w+)/g)].map(
    ([, key = '']) => `data-${key.replace(/[A-Z]/g, '-$&').toLowerCase()}`,
  );
  /** @type {(symbols: Map<string, ts.Symbol>) => string[]} */
  const describeExports = (symbols) =>
    sorted(symbols.keys()).flatMap((name) => {
      const symbol = /** @type {ts.Symbol} */ (symbols.get(name));
      return [...(symbol.name === name ? [] : [`${name} is:`]), ...declarationsOf(symbol)];
    });

  const sections = {
    ...Object.fromEntries(
      Object.entries(ENTRIES).map(([entry, symbols]) => [`Exports of ${entry}`, describeExports(symbols)]),
    ),
    'Types that the exports use': sorted(unexportedParts().flatMap(declarationsOf)),
    Events: sorted(eventNames()),
    'CSS properties': sorted(code.match(/--kostky-[\w-]*\w/g) ?? []),
    Attributes: sorted([...(code.match(/(?<![\w-])data-[a-z][a-z-]*/g) ?? []), ...datasets]),
    'Demo routes': filesIn(join(ROOT, 'apps/demo/dist'), /\.html$/).map(
      (page) => `/${page.replace('index.html', '')}`,
    ),
  };
  return [
    'The public surface of Kostky. The tests compare it with the build; `npm run surface` rewrites it.\n' +
      "A line that changes or goes can break somebody's site.\n",
    ...Object.entries(sections).map(([title, lines]) => `## ${title}\n\n${lines.join('\n')}\n`),
  ].join('\n');
}
