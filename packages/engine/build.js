// @ts-check
import { buildPackage } from '../tooling/scripts/build-package.js';

await buildPackage('packages/engine', { entries: ['index.ts'] });
