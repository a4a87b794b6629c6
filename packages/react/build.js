// @ts-check
import { buildPackage } from '../tooling/scripts/build-package.js';

await buildPackage('packages/react', {
  entries: ['index.ts', 'engine.ts'],
  clientEntry: 'index.js',
  styles: 'styles/index.css',
});
