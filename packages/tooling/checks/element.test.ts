import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { ROOT } from '../scripts/commands.js';
import { bareElement, ELEMENT_LIMIT } from './element.js';
import { siteProgram } from './program.js';

const { text, gzipped } = bareElement();

it(`the bare element stays within ${ELEMENT_LIMIT} bytes gzipped`, () => {
  expect(gzipped).toBeLessThanOrEqual(ELEMENT_LIMIT);
});

it("the bare element holds the game and its styles, and no add-on's code or styles", () => {
  const marks = ['kostky-board', '.kostky-arena', 'AudioContext', 'indexedDB', '.kostky-dialog'];
  expect(marks.filter((mark) => text.includes(mark))).toEqual(['kostky-board', '.kostky-arena']);
});

const { program, source } = siteProgram({
  'names.ts': `
    import type { TetrisProps } from 'kostky';
    import type { KostkyGameElement } from 'kostky/element';
    type Lacking = Exclude<keyof TetrisProps, keyof KostkyGameElement>;
    type Own = Exclude<keyof KostkyGameElement, keyof HTMLElement>;`,
});
const [lacking, own] = source('names.ts')
  .statements.filter(ts.isTypeAliasDeclaration)
  .map((alias) => program.getTypeChecker().getTypeAtLocation(alias.name))
  .map(({ types }) => types.map(({ value }) => value).sort());

it('the element has every prop of Tetris but those that slots and events stand for', () => {
  expect(lacking).toEqual(['header', 'onError', 'onEvent', 'onGameOver', 'store']);
});

it("the element's page names each of its attributes and methods", () => {
  const page = readFileSync(join(ROOT, 'docs/element.md'), 'utf8');
  const isNamed = (name) =>
    [name, name.replace(/[A-Z]/g, '-$&').toLowerCase()].some((form) => page.includes(`\`${form}\``));
  expect(own.length).toBeGreaterThan(30);
  expect(own.filter((name) => !isNamed(name))).toEqual([]);
});
