// @vitest-environment node
import { describe, expect, it } from 'vitest';
import * as packs from 'kostky/locales';

const sources = import.meta.glob<string>(
  ['../**/*.{ts,tsx}', '!**/*.{test,stories}.*', '!**/{testing,recipes,locales}/**'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);

const formsOf = (message) => (typeof message === 'string' ? [message] : Object.values(message));
const placeholdersOf = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort();
const usualForm = (message) => message.other ?? message;

it('English has every word that the source defines', () => {
  const names = Object.values(sources).flatMap((code) => code.match(/(?<=^ +')[a-z]+\.[\w.]+(?=':)/gm) ?? []);
  expect(names.length).toBeGreaterThan(400);
  expect(names.filter((name) => !(name in packs.en))).toEqual([]);
});

describe.each(Object.entries(packs))('%s', (_, pack) => {
  it('has the same names as English, with the same placeholders', () => {
    const outline = (words) =>
      Object.fromEntries(
        Object.entries(words).map(([name, message]) => [name, placeholdersOf(usualForm(message))]),
      );
    expect(outline(pack)).toEqual(outline(packs.en));
  });

  it('has no plural form that is empty or has a placeholder of its own', () => {
    const bad = Object.values(pack).flatMap((message) =>
      formsOf(message).filter(
        (form) => !form || placeholdersOf(form).some((it) => !usualForm(message).includes(it)),
      ),
    );
    expect(bad).toEqual([]);
  });
});
