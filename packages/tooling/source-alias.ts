import { ENGINE, LIBRARY } from './entries.js';

/** Points the packages' entries at their sources, so that tests and dev servers need no build. */
export const sourceAlias: { find: RegExp; replacement: string }[] = [
  ...ENGINE.scripts,
  ...LIBRARY.scripts,
  ...LIBRARY.stylesheets,
].map(({ specifier, source }) => ({ find: new RegExp(`^${specifier}$`), replacement: source }));
