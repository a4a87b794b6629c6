import { join } from 'node:path';
import { libraryConfig } from '../tooling/library-config.js';

const [code, types] = libraryConfig(import.meta.dirname);
/** Started as files, and so not among the package's `exports`. */
const programs = ['src/bin.ts', 'src/leaderboard/check-worker.ts', 'src/storage/sqlite/sqlite-worker.js'].map(
  (file) => join(import.meta.dirname, file),
);

export default [
  { ...code, platform: 'node', entry: [...code.entry, ...programs] },
  { ...types, platform: 'node' },
];
