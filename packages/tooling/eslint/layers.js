// @ts-check
import { posix, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const ENGINE = 'packages/rules/src/';
const LIBRARY = 'packages/react/src/';
const ADDONS = `${LIBRARY}addons/`;

/**
 * A target is a package name, or for a relative import the file's path from the repository's root.
 * @typedef {{ from: string, allows: (target: string, file: string) => boolean, message: string }} Layer
 */

/** @type {(target: string, names: string[]) => boolean} */
const isPackage = (target, names) => names.some((name) => target === name || target.startsWith(`${name}/`));

/** @type {(app: string) => Layer} */
const appLayer = (app) => ({
  from: `apps/${app}/`,
  allows: (target) =>
    !/^(@kostky\/(engine|rules|analysis)|packages\/(engine|rules|analysis|react)\/|kostky\/(?!(engine|styles\.css|package\.json)$))/.test(
      target,
    ),
  message: `The ${app} uses public exports only: import from 'kostky', 'kostky/engine' or 'kostky/styles.css'.`,
});

/** @type {Layer[]} The first layer that holds a file decides. */
const LAYERS = [
  {
    from: ENGINE,
    allows: (target) => target.startsWith(ENGINE),
    message: 'The engine imports nothing from outside itself.',
  },
  {
    from: ADDONS,
    allows: (target) =>
      target.startsWith(ADDONS) ||
      [`${LIBRARY}core.ts`, `${LIBRARY}engine.ts`].includes(target) ||
      isPackage(target, ['react', 'valibot', 'idb-keyval']),
    message: 'An add-on uses public exports only: import from core.ts, engine.ts or another add-on.',
  },
  {
    from: LIBRARY,
    allows: (target, file) =>
      file === `${LIBRARY}index.ts` ||
      // The package's index re-exports the add-ons, so it is a way in as well.
      !(`${target}/`.startsWith(ADDONS) || target === `${LIBRARY}index.ts` || isPackage(target, ['kostky'])),
    message: 'The core imports no add-on, and so not the index that exports them.',
  },
  appLayer('demo'),
  appLayer('bench'),
];

/** @type {import('eslint').Rule.RuleModule} */
export const layers = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const file = relative(ROOT, context.filename).replaceAll(sep, '/');
    const layer = LAYERS.find(({ from }) => file.startsWith(from));
    if (!layer) return {};

    /** @type {(node: any) => void} */
    const check = ({ source }) => {
      if (typeof source?.value !== 'string') return;
      const target = source.value.startsWith('.') ? posix.join(file, '..', source.value) : source.value;
      if (!layer.allows(target, file)) context.report({ node: source, message: layer.message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};
