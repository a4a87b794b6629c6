import { join } from 'node:path';
import { libraryConfig } from '../tooling/library-config.js';
import { buildOwnerPage, buildReadyPages } from './build-pages.js';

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
    hooks: {
      async 'build:done'() {
        await buildOwnerPage(join(import.meta.dirname, 'dist/owner'));
        await buildReadyPages(join(import.meta.dirname, 'dist/pages/assets'));
      },
    },
  },
  { ...types, platform: 'node' },
];
