import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pack, unpack } from '../../../packages/tooling/scripts/pack.js';
import { createHost } from './host.ts';

/** A page with no build, which serves its own copy of the element's folder from the tarball. */
export async function createPlainSite() {
  const host = createHost('plain');
  unpack('packages/react', (await pack('packages/react', host.scratch)).files, host.folder);
  const copyAs = (name: string) =>
    cpSync(join(host.folder, 'node_modules/kostky/dist/element'), join(host.folder, 'public', name), {
      recursive: true,
    });
  copyAs('kostky');
  return { ...host, copyAs, url: await host.serve('public') };
}
