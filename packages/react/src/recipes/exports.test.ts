import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const SRC = join(import.meta.dirname, '..');
const read = (path: string): string => readFileSync(path, 'utf8');
const matches = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map((match) => match[1]);

/** The values of each entry. One that has none, as the element's, stands for itself. */
function valueExports(): string[] {
  return read(join(SRC, '../public-surface.txt'))
    .split(/^## /m)
    .flatMap((section) =>
      matches(section, /^Exports of (kostky.*)/g).flatMap((entry) => {
        const names = matches(section, /^(?:function|const|class) (\w+)/gm);
        return names.length ? names : [entry];
      }),
    );
}

/** The stories that have controls, the examples that they print, and the options of the shared controls. */
function storyCode(): string[] {
  const stories = readdirSync(SRC, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.stories.tsx'))
    .map((name) => join(SRC, name))
    .filter((path) => !read(path).includes('controls: { disable: true }'));
  const examples = stories.flatMap((path) =>
    matches(read(path), /from '(.+)\?raw'/g).map((name) => join(dirname(path), name)),
  );
  return [...stories, ...examples, join(SRC, 'testing/story-controls.ts')].map(read);
}

/** An import is a use, since the linter allows no unused one. */
const importsOf = (code: string): string[] => [
  ...matches(code, /^import \{([^}]+)\} from '(?:kostky|\.)/gm).flatMap((names) =>
    names.trim().split(/,\s*/),
  ),
  ...matches(code, /^import '(.+)'/gm),
];

it('shows every value export in a story that has controls', () => {
  const exported = valueExports();
  const shown = storyCode().flatMap(importsOf);
  expect(exported).toEqual(expect.arrayContaining(['Tetris', 'reduce', 'de', 'kostky/element']));
  expect(exported.filter((name) => !shown.includes(name))).toEqual([]);
});
