import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';

// Formatting aside: the guide has longer lines than a recipe's page.
const read = (path: string) => readFileSync(join(import.meta.dirname, path), 'utf8').replace(/[\s(),]/g, '');

it.each([
  'App.tsx',
  'GamePage.tsx',
  'Game.tsx',
  'LazyGame.tsx',
  'PaperGame.tsx',
  'paper.css',
  'OwnLayout.tsx',
  'ModalGame.tsx',
  'BestScore.tsx',
])('the embedding guide shows %s as it runs in Storybook', (name) => {
  expect(read('../../../../docs/embedding.md')).toContain(read(name));
});
