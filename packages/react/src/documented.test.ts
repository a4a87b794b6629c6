// @vitest-environment node
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as engine from 'kostky/engine';
import { expect, it } from 'vitest';
import * as kostky from './index.ts';

const read = (folder: string, files: RegExp) =>
  readdirSync(join(import.meta.dirname, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => files.test(name) && !/\.test\.|\.stories\.|testing|recipes/.test(name))
    .map((name) => readFileSync(join(import.meta.dirname, folder, name), 'utf8'))
    .join('\n');
const allIn = (text: string, pattern: RegExp) => [...new Set(text.match(pattern))];

const docs = read('../../../docs', /\.md$/);
const source = read('.', /\.(tsx?|css)$/);
/** Names in code spans. An example alone does not document one. */
const namesIn = (markdown: string) =>
  allIn(allIn(markdown.replace(/```[^]*?```/g, ''), /`[^`]+`/g).join(), /[\w-]+/g);

it.each([
  ['runtime export', Object.keys({ ...kostky, ...engine }), namesIn(docs)],
  ['CSS property', allIn(source, /--kostky-[a-z][a-z-]*/g), namesIn(docs)],
])('the docs name every %s', (_, names, documented) => {
  expect(names.length).toBeGreaterThan(20);
  expect(names.filter((name) => !documented.includes(name))).toEqual([]);
});

it('the docs name no CSS property that does not exist', () => {
  const named = allIn(docs, /--kostky-[a-z][a-z-]*/g);
  expect(named.filter((name) => !source.includes(name))).toEqual([]);
});

it('the docs name only the public classes', () => {
  const classes = allIn(read('core/styles', /\.css$/), /(?<=\.)kostky-[\w-]+/g);
  // `kostky-game` in the docs is the element's tag.
  const named = allIn(docs, /(?<!-)kostky-(?!game\b)[\w-]+/g).filter((name) => classes.includes(name));
  expect(named.sort()).toEqual([
    'kostky-board',
    'kostky-button',
    'kostky-cell',
    'kostky-overlay',
    'kostky-primary',
  ]);
});
