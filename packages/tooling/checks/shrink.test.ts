import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { readJson, ROOT } from '../scripts/commands.js';
import { isMath, PRIVATE_CLASSES, PRIVATE_PROPERTIES } from '../scripts/shrink.js';
import { filesIn } from './dist.js';

const SOURCE = join(ROOT, 'packages/react/src');
const program = ts.createProgram(
  [join(SOURCE, 'core.ts'), join(SOURCE, 'engine.ts')],
  ts.parseJsonConfigFileContent({ ...readJson(ROOT, 'tsconfig.json'), include: [] }, ts.sys, ROOT).options,
);
const checker = program.getTypeChecker();
const isOurs = (file) => !file.fileName.includes('node_modules');

/** Each node of the core and the engine that bears a private name, outside of types. */
const uses = [];
function collect(node) {
  if (ts.isTypeNode(node) || ts.isInterfaceDeclaration(node)) return;
  if ((ts.isIdentifier(node) || ts.isStringLiteralLike(node)) && PRIVATE_PROPERTIES.includes(node.text)) {
    uses.push(node);
  }
  node.forEachChild(collect);
}
program.getSourceFiles().filter(isOurs).forEach(collect);

const where = (node) => `${node.text} in ${node.getSourceFile().fileName.replace(ROOT, '')}`;

/** The property that a name reads, writes or passes on. */
function propertyOf(name) {
  const { parent } = name;
  if (ts.isPropertyAccessExpression(parent) && parent.name === name) {
    return isMath(parent.expression) ? undefined : checker.getSymbolAtLocation(name);
  }
  if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === name) {
    return checker.getTypeAtLocation(parent.parent).getProperty(name.text);
  }
  if (parent.name === name && (ts.isObjectLiteralExpression(parent.parent) || ts.isJsxAttribute(parent))) {
    return checker.getContextualType(parent.parent)?.getNonNullableType().getProperty(name.text);
  }
}

it('shortens only names that are in use', () => {
  expect(PRIVATE_PROPERTIES.filter((name) => !uses.some(({ text }) => text === name))).toEqual([]);
});

it('shortens no property of the platform or of a library', () => {
  const foreign = uses.filter((name) =>
    propertyOf(name)?.declarations?.some((declaration) => !isOurs(declaration.getSourceFile())),
  );
  expect(foreign.map(where)).toEqual([]);
});

it('shortens no property that a string could name', () => {
  // The layout's name is a value, never a key.
  const strings = uses.filter((node) => ts.isStringLiteralLike(node) && node.text !== 'compact');
  expect(strings.map(where)).toEqual([]);
});

it('shortens no public field and no message', () => {
  // Of the modes' table, only the keys are public.
  const surface = readFileSync(join(SOURCE, '../public-surface.txt'), 'utf8').replace(
    /^const modes[^]*?^}/m,
    '',
  );
  const fields = [...surface.matchAll(/^\s+(?:readonly )?(\w+)\??:/gm)].map(([, name]) => name);
  expect(fields).toEqual(expect.arrayContaining(['score', 'getReplay', 'readyTitle']));
  expect(fields.filter((name) => PRIVATE_PROPERTIES.includes(name))).toEqual([]);
});

it('shortens no class that the docs or the demo name', () => {
  const text = [
    ...filesIn(join(ROOT, 'docs'), /\.md$/).map((name) => join('docs', name)),
    ...filesIn(join(ROOT, 'apps/demo/src'), /\.(tsx?|css)$/).map((name) => join('apps/demo/src', name)),
  ].map((path) => readFileSync(join(ROOT, path), 'utf8'));
  const named = [...text.join().matchAll(/(?<!-)kostky-([a-z-]+)/g)].map(([, name]) => name);
  expect(named).toContain('button');
  expect(named.filter((name) => PRIVATE_CLASSES.includes(name))).toEqual([]);
});
