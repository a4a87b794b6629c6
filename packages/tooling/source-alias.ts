import { fileURLToPath } from 'node:url';

const inPackages = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Points the package names at their sources, so that tests and dev servers need no build. */
export const sourceAlias: { find: RegExp; replacement: string }[] = [
  { find: /^@kostky\/engine$/, replacement: inPackages('engine/src/index.ts') },
  { find: /^kostky$/, replacement: inPackages('react/src/index.ts') },
  { find: /^kostky\/engine$/, replacement: inPackages('react/src/engine.ts') },
  { find: /^kostky\/styles\.css$/, replacement: inPackages('react/src/styles/index.css') },
];
