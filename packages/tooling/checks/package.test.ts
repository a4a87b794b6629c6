import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { describe, expect, it } from 'vitest';
import { isElement, LIBRARY } from '../entries.js';
import { readJson, ROOT } from '../scripts/commands.js';
import { bundle } from './bundle.js';
import { DIST, filesIn } from './dist.js';

/** What a site's bundler takes; the element's folder is bundled already. */
const modules = filesIn(DIST, /^(?!element\/).*\.js$/);
const built = (name) => readFileSync(join(DIST, name), 'utf8');

describe('the built library', () => {
  it('marks as client code the entries that use React, and no others', async () => {
    for (const { specifier, file } of LIBRARY.scripts.filter((entry) => !isElement(entry))) {
      const { files } = await bundle(`export * from '${specifier}';`);
      expect(/^['"]use client['"];/.test(built(file)), specifier).toBe(/from"react["/]/.test(files[0].text));
    }
  });

  it('maps each module to its source, which the map holds and places inside the package', () => {
    const entries = LIBRARY.scripts.map(({ file }) => file);
    for (const name of modules.filter((name) => !entries.includes(name))) {
      const { sources, sourcesContent } = JSON.parse(built(`${name}.map`));
      expect(built(name)).toContain(`//# sourceMappingURL=${posix.basename(name)}.map`);
      expect(
        sources.map((source) => posix.join('dist', name, '..', source).replace(/\.tsx?$/, '.js')),
      ).toEqual([`src/${name}`]);
      expect(sourcesContent).toEqual([expect.stringContaining('export ')]);
    }
  });

  it("has no import for its side effects alone, about which a site's bundler would warn", () => {
    expect(modules.filter((name) => /^import ["']/m.test(built(name)))).toEqual([]);
  });

  it("leaves NODE_ENV to the site's bundler, and uses React's production JSX", () => {
    const code = modules.map(built).join('\n');
    expect(code.includes('process.env.NODE_ENV')).toBe(true);
    expect(code.includes('jsx-dev-runtime')).toBe(false);
  });

  it('has types that need no package but React', () => {
    const imports = filesIn(DIST, /\.d\.ts$/).flatMap((name) =>
      [...built(name).matchAll(/^(?!\s*\/?\*).*(?:from |import\()['"]([^.'"][^'"]*)['"]/gm)].map(
        ([, specifier]) => `${specifier} in ${name}`,
      ),
    );
    expect(imports).not.toEqual([]);
    expect(imports.filter((line) => !/^react[ /]/.test(line))).toEqual([]);
  });

  it('aligns nothing by `safe`, which Safari 17.5 lacks', () => {
    for (const { file } of LIBRARY.stylesheets) expect(built(file)).not.toMatch(/[: ](un)?safe /);
  });

  it('has one readable stylesheet for each that it exports', () => {
    expect(filesIn(DIST, /\.css$/)).toEqual(LIBRARY.stylesheets.map(({ file }) => file).sort());
    for (const { file } of LIBRARY.stylesheets) {
      expect(built(file)).toMatch(/^\.kostky-[a-z-]{4,} \{\n {2}\S/m);
      expect(built(file)).not.toContain('@import');
    }
  });
});

describe('the root manifest, which an install from a git URL reads', () => {
  const root = readJson(ROOT, 'package.json');

  it("agrees with the library's", () => {
    const published = (manifest) =>
      Object.entries(manifest).filter(
        ([key]) => !/^(private|packageManager|scripts|devDependencies)$/.test(key),
      );
    const moved = JSON.parse(JSON.stringify(root).replaceAll('packages/react/dist', 'dist'));
    expect(Object.fromEntries(published(moved))).toEqual(
      Object.fromEntries(published(readJson(ROOT, 'packages/react/package.json'))),
    );
  });

  it('has no development dependencies, which npm would install without the lockfile', () => {
    expect(root.devDependencies).toBeUndefined();
  });
});
