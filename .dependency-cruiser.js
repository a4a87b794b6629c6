// @ts-check
import { relative } from 'node:path';
import { LIBRARY } from './packages/tooling/entries.js';

const SRC = '^packages/react/src/';
const CORE = `${SRC}core/`;
const SHARED = `${SRC}shared/`;
const FEATURES = `${SRC}features/`;
const RULES = '^packages/rules/src/(index|internal)\\.ts$';
const RUNTIME = '^packages/runtime/src/index\\.ts$';
const CORE_AND_BELOW = `${SRC}(core(/|\\.ts$)|engine\\.ts$)|${RULES}|${RUNTIME}`;
const PROTOCOL = '^packages/protocol/src/index\\.ts$';
const ENTRIES = LIBRARY.scripts.map(
  ({ source }) => `^${relative(import.meta.dirname, source).replaceAll('\\', '/')}$`,
);

/** The core's folders from the top down. Those of one level do not import each other. */
const CORE_STACK = [
  ['components'],
  ['hooks'],
  ['input', 'render'],
  ['store'],
  ['messages', 'preferences'],
  ['dom'],
];

/** @type {(...names: string[]) => string} */
const npm = (...names) => `node_modules/(@types/)?(${names.join('|')})/`;

/** @type {(name: string, from: string, allowed: string[], comment: string) => import('dependency-cruiser').IForbiddenRuleType} */
const layer = (name, from, allowed, comment) => ({
  name,
  comment,
  from: { path: from },
  to: { pathNot: [from, ...allowed] },
});

/** @type {import('dependency-cruiser').IForbiddenRuleType[]} */
const rules = [
  {
    name: 'file-circle',
    comment: 'Move what both files need into a third.',
    from: {},
    // An import of types alone is gone when the code runs.
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'type-import'] } },
  },
  {
    name: 'folder-circle',
    comment: 'Move what both folders need into one below them.',
    scope: 'folder',
    from: {},
    to: { circular: true },
  },
  layer('rules', '^packages/rules/src/', [], 'The rules import nothing.'),
  layer(
    'analysis',
    '^packages/analysis/src/',
    ['^packages/rules/src/(index|internal)\\.ts$'],
    'Analysis imports only the rules.',
  ),
  layer(
    'runtime',
    '^packages/runtime/src/',
    [RULES, npm('zustand')],
    'The runtime imports only the rules and zustand.',
  ),
  {
    name: 'server',
    comment: 'Of this repository, the server imports only the rules, the analysis and the protocol.',
    from: { path: '^packages/server/src/' },
    to: {
      path: '^(packages|apps)/',
      pathNot: ['^packages/(server/|(rules|analysis)/src/(index|internal)\\.ts$)', PROTOCOL],
    },
  },
  layer(
    'core',
    `${SRC}core(/|\\.ts$)`,
    ['^packages/rules/src/(index|internal)\\.ts$', RUNTIME, npm('react', 'zustand')],
    'The core imports only the rules, the runtime, React and zustand.',
  ),
  ...CORE_STACK.flatMap((level, depth) =>
    level.map((folder) => ({
      name: 'core-stack',
      comment: `core/${folder} imports only the folders below it: ${CORE_STACK.map((names) => names.join(', ')).join(' > ')}.`,
      from: { path: `${CORE}${folder}/` },
      to: {
        path: `${SRC}core(/|\\.ts$)`,
        pathNot: `${CORE}(${[folder, ...CORE_STACK.slice(depth + 1).flat()].join('|')})/`,
      },
    })),
  ),
  layer(
    'shared',
    SHARED,
    [CORE_AND_BELOW, PROTOCOL, 'node_modules/'],
    'What features share imports no feature: move that part of the feature into shared.',
  ),
  layer(
    'features',
    FEATURES,
    [
      CORE_AND_BELOW,
      SHARED,
      `${SRC}fumen\\.ts$`,
      '^packages/analysis/src/(index|internal)\\.ts$',
      PROTOCOL,
      'node_modules/',
    ],
    'A feature imports the core, shared and other features, but not the element or an entry that exports features.',
  ),
  layer(
    'fumen',
    `${SRC}(features/fumen/|fumen\\.ts$)`,
    ['^packages/rules/src/(index|internal)\\.ts$', npm('tetris-fumen')],
    'The fumen entry needs no React: it imports only the rules and tetris-fumen.',
  ),
  layer(
    'locales',
    `${SRC}locales(/|\\.ts$)`,
    ['/words\\.ts$', `${CORE}messages/(locales|types|words)\\.ts$`],
    'A pack imports only files of words, so that a server component can import it.',
  ),
  layer('protocol', '^packages/protocol/src/', [RULES], 'The protocol imports only the rules.'),
  {
    name: 'apps',
    comment: "The demo and the benchmarks import only what kostky's `exports` lists.",
    from: { path: '^apps/(demo|bench)/' },
    to: {
      path: '^(packages/(?!tooling/)|@kostky/|kostky/)',
      pathNot: [...ENTRIES, '^(kostky|packages/react)/((dist/)?[\\w-]+\\.css|package\\.json)$'],
    },
  },
];

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    // Tests and examples never ship, and may use the whole library.
    exclude: [
      '\\.(test|stories)\\.',
      '^packages/.*/(testing|recipes)/',
      '^apps/(e2e|[^/]+/dist)/',
      '^packages/tutorial/',
    ],
    doNotFollow: { path: ['node_modules', '/dist/'] },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
