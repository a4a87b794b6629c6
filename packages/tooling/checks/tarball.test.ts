import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { publint } from 'publint';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { node, run, tool } from '../scripts/commands.js';
import { pack, unpack } from '../scripts/pack.js';

const scratch = mkdtempSync(join(tmpdir(), 'kostky-pack-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe.each([
  { title: 'kostky', folder: 'packages/react', dist: 'dist', engine: 'kostky/engine' },
  { title: 'kostky from the root', folder: '.', dist: 'packages/react/dist', engine: 'kostky/engine' },
  { title: '@kostky/engine', folder: 'packages/engine', dist: 'dist', engine: '@kostky/engine' },
])('the tarball of $title', ({ folder, dist, engine }) => {
  const site = mkdtempSync(join(scratch, 'site-'));
  let packed;
  beforeAll(async () => {
    packed = await pack(folder, site);
  });

  it('holds the build and the licence, and nothing for development', () => {
    expect(packed.files).toEqual(
      expect.arrayContaining(['LICENSE', `${dist}/index.js`, `${dist}/index.d.ts`]),
    );
    const strays = packed.files.filter(
      (path) =>
        !(path.startsWith(`${dist}/`) || /(^|\/)(LICENSE|README\.md|package\.json)$/.test(path)) ||
        /\.test\.|stories|recipes|testing\/|tutorial|node_modules/i.test(path),
    );
    expect(strays).toEqual([]);
  });

  it('satisfies publint', async () => {
    const tarball = new Uint8Array(readFileSync(packed.tarball)).buffer;
    expect((await publint({ pack: { tarball }, strict: true })).messages).toEqual([]);
  });

  it('satisfies Are the Types Wrong', async () => {
    // The package is ES modules only, which is all that this rule says.
    const attw = tool('@arethetypeswrong/cli', [packed.tarball, '--ignore-rules', 'cjs-resolves-to-esm']);
    expect(await run(attw, { capture: true })).toContain('No problems found');
  });

  it('plays in plain Node and in a worker, with no other package installed', async () => {
    writeFileSync(join(site, 'package.json'), '{ "type": "module" }');
    unpack(folder, packed.files, site);
    writeFileSync(
      join(site, 'play.js'),
      `import { isMainThread, Worker } from 'node:worker_threads';
       import { createGame, reduce } from '${engine}';
       const { score } = [{ type: 'start' }, { type: 'hardDrop' }].reduce((s, a) => reduce(s, a), createGame());
       console.log(isMainThread ? 'main ' + score : 'worker ' + score);
       if (isMainThread) new Worker(new URL(import.meta.url));`,
    );
    expect(await run(node('play.js'), { cwd: site, capture: true })).toBe('main 38\nworker 38\n');
  });
});
