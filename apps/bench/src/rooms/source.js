// @ts-check
import { bundleForProduction } from '../bundle.js';

/**
 * Loads a module that is no public export, and whose source is TypeScript.
 * @type {(path: string) => Promise<any>} from the folder `packages`
 */
export async function importSource(path) {
  const { js } = await bundleForProduction(`../../../packages/${path}`);
  return import(`data:text/javascript,${encodeURIComponent(js)}`);
}

/** @type {typeof import('../../../../packages/protocol/src/index.ts')} */
export const protocol = await importSource('protocol/src/index.ts');
