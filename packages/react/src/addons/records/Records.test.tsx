import 'fake-indexeddb/auto';
import { act, fireEvent, render, waitFor } from '@testing-library/react';
import { IDBFactory } from 'fake-indexeddb';
import { createStore, entries, setMany, values } from 'idb-keyval';
import { renderToString } from 'react-dom/server';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { classic } from '../../engine.ts';
import { Records, Saves, Tetris, type TetrisProps } from '../../index.ts';
import { openTab } from '../testing/tab.tsx';
import entryV1 from './testing/entry-v1.json';
import exportV1 from './testing/export-v1.json';

type Tab = ReturnType<typeof openTab>;

const addons = (key = 'site', quiet = false) => (
  <>
    <Records quiet={quiet} />
    <Saves storageKey={key} />
  </>
);
const open = (props?: TetrisProps, key?: string) => openTab(addons(key), props);
const database = (key = 'site') => createStore(`kostky:${key}:records`, 'games');
const eventually = (check: () => unknown) => waitFor(check, { timeout: 20_000 });
const click = (tab: Tab, name: string | RegExp) => fireEvent.click(tab.page.getByRole('button', { name }));
const results = (tab: Tab) =>
  tab.page.queryAllByRole('listitem').map((row) => row.querySelector('.kostky-figure')!.textContent);
const expectButton = (tab: Tab, name: string) => eventually(() => tab.page.getByRole('button', { name }));

/** Stores the fixture's game with other figures, a day apart. */
const store = (...games: object[]) =>
  setMany(
    games.map((game, day) => [
      day,
      { ...entryV1, replay: `game ${day}`, date: new Date(2025, 0, day + 1).toISOString(), ...game },
    ]),
    database(),
  );

async function playOut(tab: Tab) {
  tab.play('start');
  tab.finish();
  const { score } = tab.state();
  click(tab, /^Rekord/);
  click(tab, 'Poslední');
  await eventually(() => expect(results(tab)[0]).toBe(`${score}`));
  return `${score}`;
}

async function importFile(tab: Tab, text: string, report: string, size = text.length) {
  const file = { size, arrayBuffer: async () => new TextEncoder().encode(text).buffer };
  fireEvent.change(document.querySelector('input[type=file]')!, { target: { files: [file] } });
  await eventually(() => tab.page.getByText(report, { exact: false }));
}

beforeEach(() => {
  localStorage.clear();
  vi.stubGlobal('indexedDB', new IDBFactory());
  // The game's clock stands still, while the database goes on.
  vi.useFakeTimers({ toFake: ['performance'] });
});

describe('the best ten', () => {
  it('opens an entry of version 1, with its date and its replay', async () => {
    await setMany([['a', entryV1]], database());
    const tab = open({ locale: 'en', messages: { 'replay.position': 'Where', score: 'Points' } });
    await expectButton(tab, 'Best 902');
    click(tab, 'Best 902');
    click(tab, /^Watch: 902, Jan \d, 2025/);
    const viewer = tab.page.getByRole('group', { name: 'Game replay' });
    expect(viewer).toHaveFocus();
    fireEvent.keyDown(tab.page.getByRole('slider', { name: 'Where' }), { key: 'End' });
    expect(viewer).toHaveTextContent('Points902');
    expect(tab.state().status).toBe('ready');
    click(tab, 'Back to records');
    expect(tab.page.getByRole('button', { name: /^Watch/ })).toHaveFocus();
  });

  it('ranks by score, or by the time of a goal, for each rule set and mode', async () => {
    const sprint = { mode: 'sprint', outcome: 'goal' };
    await store(
      ...[5, 12, 3, 9, 1, 7, 11, 2, 8, 4, 10, 6].map((score) => ({ score })),
      { score: 99, outcome: null },
      { score: 98, rules: 'modern' },
      { ...sprint, elapsedMs: 61_000, score: 97 },
      { ...sprint, elapsedMs: 59_990, score: 1 },
      { ...sprint, elapsedMs: 5, outcome: 'topOut' },
    );
    const tab = open();
    await expectButton(tab, 'Rekord 12');
    click(tab, 'Rekord 12');
    expect(results(tab).join()).toBe('12,11,10,9,8,7,6,5,4,3');
    fireEvent.change(tab.page.getByLabelText('Režim'), { target: { value: 'sprint' } });
    expect(results(tab)).toEqual(['0:59,99', '1:01,00']);
    tab.update(addons(), { rules: 'modern' });
    await expectButton(tab, 'Rekord 98');
  });

  it('celebrates a better game in the overlay until the next one, but not an equal one', async () => {
    await store({ score: 20 });
    const tab = open({ seed: 1 });
    const score = await playOut(tab);
    await eventually(() =>
      expect(document.querySelector('.kostky-overlay')).toHaveTextContent('Nový rekord'),
    );
    await expectButton(tab, `Rekord ${score}`);
    click(tab, 'Zavřít');

    tab.play('start', 'left', 'right');
    expect(tab.page.queryByText(/Nový rekord/)).toBeNull();
    await playOut(tab);
    await eventually(() => expect(results(tab)).toEqual([score, score, '20']));
    expect(tab.page.queryByText(/Nový rekord/)).toBeNull();
  });

  it.each<[string, TetrisProps]>([
    ['Připravená pozice', { setup: { queue: 'I' } }],
    ['Vlastní pravidla', { rules: { ...classic, previews: 2 } }],
    ['Bez gravitace', { gravity: false }],
    ['S nápovědou', {}],
  ])('leaves out a game marked „%s“', async (mark, props) => {
    const tab = open(props);
    if (mark === 'S nápovědou') act(() => tab.addon.markAssisted());
    await playOut(tab);
    click(tab, 'Mimo pořadí');
    expect(tab.page.getByRole('listitem')).toHaveTextContent(mark);
    click(tab, 'Nejlepší');
    expect(results(tab)).toEqual([]);
    expect(tab.page.queryByText(/Nový rekord/)).toBeNull();
  });
});

it('gives back a game lost to a stray restart, and saves it', async () => {
  const tab = open({ rules: 'modern' });
  tab.play('start', 'hardDrop', 'left', 'hardDrop');
  act(() => tab.addon.markAssisted());
  const replay = tab.controls.getReplay();
  tab.play('restart');
  click(tab, 'Rekordy');
  click(tab, 'Poslední');
  await eventually(() => click(tab, /^Dohrát/));

  expect(tab.page.queryByRole('dialog')).toBeNull();
  expect(tab.addon.getRoot()).toHaveFocus();
  expect([tab.state().status, tab.controls.getReplay()]).toEqual(['paused', replay]);
  expect(Object.values({ ...localStorage }).map((text) => JSON.parse(text))).toMatchObject([
    { replay, assisted: true },
  ]);
  await eventually(async () => expect(await values(database())).toEqual([]));
});

it('keeps both results when two tabs finish at once, and neither under another key', async () => {
  const tabs = [open({ seed: 1 }), open({ seed: 2 })];
  for (const tab of tabs) {
    tab.play('start');
    tab.finish();
  }
  await eventually(async () => expect(await values(database())).toHaveLength(2));
  click(tabs[0]!, /^Rekord/);
  await eventually(() => expect(results(tabs[0]!)).toHaveLength(2));

  const other = open({ seed: 3 }, 'sit');
  const score = await playOut(other);
  expect(results(other)).toEqual([score]);
});

it('follows a change of key, and files the game in hand under neither', async () => {
  await store({ score: 20 });
  const tab = open();
  await expectButton(tab, 'Rekord 20');
  tab.play('start', 'hardDrop');
  tab.update(addons('other'));
  await expectButton(tab, 'Rekordy');
  await playOut(tab);
  expect([await values(database()), await values(database('other'))]).toMatchObject([[{}], [{}]]);
});

it('leaves what it cannot read as it is', async () => {
  const unreadable: [string, unknown][] = [
    ['a', 'broken'],
    ['b', { ...entryV1, score: 'many' }],
    ['c', { ...entryV1, version: 2 }],
    ['d', { ...entryV1, date: '2025-13-45T00:00:00Z' }],
  ];
  await setMany(unreadable, database());
  const tab = open();
  const score = await playOut(tab);
  expect(results(tab)).toEqual([score]);
  await eventually(() => tab.page.getByText(/\(4\) se nepodařilo přečíst/));
  expect(await entries(database())).toEqual(expect.arrayContaining(unreadable));
});

it('keeps the results of this visit without IndexedDB, and says so once', async () => {
  vi.stubGlobal('indexedDB', undefined);
  const tab = open();
  await eventually(() => expect(tab.page.getByRole('alert')).toHaveTextContent('nedovolil uložit'));
  await playOut(tab);
  expect(tab.page.queryByText(/nedovolil/)).toBeNull();
});

it("imports a file once, under this device's own preferences", async () => {
  await setMany([['a', entryV1]], database());
  const tab = open();
  act(() => tab.setChanges({ volume: 1 }));
  click(tab, 'Rekordy');
  await importFile(tab, JSON.stringify(exportV1), 'Přibyly 2 hry. 1 hru už máte.');
  await importFile(tab, JSON.stringify(exportV1), 'Žádná hra nepřibyla. 3 hry už máte.');
  await importFile(tab, 'hello', 'není soubor s rekordy');
  await importFile(tab, JSON.stringify(exportV1), 'příliš velký', 100_000_001);
  expect(await values(database())).toHaveLength(3);
  expect(tab.changes).toEqual({ ...exportV1.preferences, volume: 1 });
});

it('is one line of text when quiet, and still keeps games', async () => {
  const tab = openTab(addons('site', true));
  const line = tab.page.getByText(/Nejlepší skóre/);
  expect(line).toHaveTextContent('Nejlepší skóre: –');
  tab.play('start');
  tab.finish();
  await eventually(() => expect(line).toHaveTextContent(`Nejlepší skóre: ${tab.state().score}`));
  expect(tab.page.queryByText(/rekord/i)).toBeNull();
});

it('works after Saves as well as before it', async () => {
  await store({ score: 20 });
  await expectButton(openTab([<Saves key={1} storageKey="site" />, <Records key={2} />]), 'Rekord 20');
});

it('names what it lacks', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(() => render(<Records />)).toThrow('<Records> must be inside');
  expect(() => openTab(<Records />)).toThrow('<Records> needs <Saves');
});

it('renders on a server with no style attribute', () => {
  const markup = renderToString(<Tetris>{addons()}</Tetris>);
  expect(markup).toContain('Rekordy');
  expect(markup).not.toContain('style=');
});
