import { expect, it } from 'vitest';
import { nameFor } from './board-name.ts';

it.each([
  [' Vánoční pohár 7.B! ', 'vanocni-pohar-7-b'],
  ['Großer Puchar Łodzi', 'grosser-puchar-lodzi'],
  ['Sprint', 'sprint-3'],
  ['Кубок 🏆', 'board'],
  [`${'a'.repeat(35)} long title`, 'a'.repeat(35)],
])('"%s" is named %s', (title, name) => {
  expect(nameFor(title, ['sprint', 'sprint-2'])).toBe(name);
});
