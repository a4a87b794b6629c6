import { join } from 'node:path';
import { libraryConfig } from '../tooling/library-config.js';
import { buildOwnerPage } from './build-owner-page.js';

const [code, types] = libraryConfig(import.meta.dirname);
/** Started as files, and so not among the package's `exports`. */
const programs = ['src/bin.ts', 'src/leaderboard/check-worker.ts', 'src/storage/sqlite/sqlite-worker.js'].map(
  (file) => join(import.meta.dirname, file),
);

export default [
  {
    ...code,
    platform: 'node',
    entry: [...code.entry, ...programs],
    hooks: { 'build:done': () => buildOwnerPage(join(import.meta.dirname, 'dist/owner')) },
  },
  { ...types, platform: 'node' },
];
