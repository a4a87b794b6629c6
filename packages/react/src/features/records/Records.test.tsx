import 'fake-indexeddb/auto';
import { act, fireEvent, render, waitFor } from '@testing-library/react';
import { IDBFactory } from 'fake-indexeddb';
import { createStore, entries, setMany, values, type UseStore } from 'idb-keyval';
import { renderToString } from 'react-dom/server';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { classic, createGame, reduce } from '../../engine.ts';
import { createTetrisStore, Records, Saves, Tetris, type TetrisProps } from '../../index.ts';
import { openRecordsDatabase } from '../../shared/storage/database.ts';
import { openTab } from '../../testing/tab.tsx';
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
/** The database as the first release opens it, for one read or write. */
const database =
  (key = 'site'): UseStore =>
  (mode, work) =>
    createStore(`kostky:${key}:records`, 'games')(mode, (games) => {
      const result = work(games);
      games.transaction.db.close();
      return result;
    });
const eventually = (check: () => unknown) => waitFor(check, { timeout: 20_000 });
const click = (tab: Tab, name: string | RegExp) => fireEvent.click(tab.page.getByRole('button', { name }));
const results = (tab: Tab) =>
  tab.page.queryAllByRole('listitem').map((row) => row.querySelector('.kostky-figure')!.textContent);
const expectResults = (tab: Tab, list: string[]) => eventually(() => expect(results(tab)).toEqual(list));
const saves = () => Object.values({ ...localStorage }).map((text) => JSON.parse(text));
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

async function importFile(tab: Tab, content: BlobPart, report: string, size?: number) {
  const file = new File([content], 'kostky.json');
  if (size) Object.defineProperty(file, 'size', { value: size });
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
    await eventually(() => click(tab, /^Watch: 902, Jan \d, 2025/));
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
      { score: 0, outcome: null },
      { score: 13, outcome: null },
      { ...sprint, elapsedMs: 4, outcome: null },
      { score: 98, rules: 'modern' },
      { ...sprint, elapsedMs: 61_000, score: 97 },
      { ...sprint, elapsedMs: 59_990, score: 1 },
      { ...sprint, elapsedMs: 5, outcome: 'topOut' },
    );
    const tab = open();
    await expectButton(tab, 'Rekord 13');
    click(tab, 'Rekord 13');
    await expectResults(tab, '13,12,11,10,9,8,7,6,5,4'.split(','));
    fireEvent.change(tab.page.getByLabelText('Režim'), { target: { value: 'sprint' } });
    await expectResults(tab, ['0:59,99', '1:01,00']);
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
    await eventually(() => expect(tab.page.getByRole('listitem')).toHaveTextContent(mark));
    click(tab, 'Nejlepší');
    await eventually(() => tab.page.getByText(/zatím žádný výsledek/));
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
  expect(saves()).toMatchObject([{ replay, assisted: true }]);
  await eventually(async () => expect(await values(database())).toEqual([]));
});

it('ranks each goal apart, and names it', async () => {
  await store(
    { score: 20 },
    { goal: { lines: 2 }, outcome: 'goal', elapsedMs: 7000 },
    { goal: { lines: 2 } },
  );
  const tab = open({ store: createTetrisStore({ goal: { pieces: 3, ms: 90_000 } }) });
  const score = await playOut(tab);
  expect(tab.page.getAllByRole('listitem')[0]).toHaveTextContent('Cíl 3 dílky / 1:30 min · Klasická');
  click(tab, new RegExp(`^Přehrát: ${score}`));
  expect(tab.page.getByRole('group', { name: 'Záznam hry' })).toHaveTextContent('Cíl 3 dílky / 1:30 min');
  click(tab, 'Zpět na rekordy');
  click(tab, 'Nejlepší');
  await expectResults(tab, [score]);
  for (const [name, list] of [
    ['Cíl 2 řádky', '0:07,00'],
    ['Bez konce', '20'],
  ] as const) {
    const { value } = await tab.page.findByRole<HTMLOptionElement>('option', { name });
    fireEvent.change(tab.page.getByLabelText('Režim'), { target: { value } });
    await expectResults(tab, [list]);
  }
});

it('counts a restarted game, and takes it out again when the player goes back to it', async () => {
  const tab = open();
  tab.play('start', 'hardDrop', 'hardDrop');
  const { score } = tab.state();
  tab.play('restart');
  await expectButton(tab, `Rekord ${score}`);
  click(tab, 'Vrátit hru');
  expect(tab.state()).toMatchObject({ status: 'paused', score });
  await expectButton(tab, 'Rekordy');
  expect(saves()).toMatchObject([{ replay: tab.controls.getReplay() }]);
});

it('files a game that another replaces, unless it came from a save and was not played', async () => {
  const first = open();
  first.play('start', 'hardDrop', 'pause');
  first.close();
  const tab = open();
  act(() => tab.addon.reset());
  tab.play('start', 'hardDrop', 'hardDrop');
  act(() => tab.addon.load(reduce(createGame({ mode: 'ultra' }), { type: 'start' }), [{ type: 'start' }]));
  await eventually(() => expect(saves()).toHaveLength(2));
  expect(await values(database())).toMatchObject([{ pieces: 2, mode: 'endless' }]);
  expect(open().state().pieces).toBe(1);
});

it('keeps the save of a finished game until the records have it, on a later visit if need be', async () => {
  const working = indexedDB;
  vi.stubGlobal('indexedDB', undefined);
  const first = open();
  const score = await playOut(first);
  first.close();
  expect(saves()).toMatchObject([{ ended: true }]);

  vi.stubGlobal('indexedDB', working);
  const second = open();
  expect(second.state().status).toBe('ready');
  await expectButton(second, `Rekord ${score}`);
  await eventually(() => expect(saves()).toEqual([]));
});

it('files only the games that are played out with game={false}, and leaves the saved one alone', async () => {
  const main = open();
  main.play('start', 'hardDrop');
  main.close();
  const before = saves();

  const race = openTab(
    <>
      <Records />
      <Saves storageKey="site" game={false} />
    </>,
  );
  race.play('start', 'hardDrop', 'restart');
  const score = await playOut(race);
  expect(results(race)).toEqual([score]);
  await eventually(() => expect(saves()).toEqual(before));
});

it('waits for a tab of the first release to close, then upgrades and writes what waited', async () => {
  const old = createStore('kostky:site:records', 'games');
  await setMany([['a', entryV1]], old);
  const tab = open();
  const score = await playOut(tab);
  expect(tab.page.getByText(/zavřete ji tam/)).toBeVisible();
  await old('readonly', (games) => games.transaction.db.close());
  await expectResults(tab, [score, '902']);
  expect(await values(database())).toEqual(expect.arrayContaining([expect.objectContaining(entryV1)]));

  // That release can still write, as from a cached page.
  await store({ score: 5000 });
  fireEvent(document, new Event('visibilitychange'));
  await expectButton(tab, 'Rekord 5\u00a0000');
});

it('reads only the games that it shows', async () => {
  await store(...Array.from({ length: 300 }, (_, score) => ({ score })));
  await expectButton(open(), 'Rekord 299');
  const reads = [vi.spyOn(IDBObjectStore.prototype, 'get'), vi.spyOn(IDBObjectStore.prototype, 'getAll')];
  const lists = vi.spyOn(IDBIndex.prototype, 'getAll');
  await expectButton(open(), 'Rekord 299');
  for (const read of reads) expect(read).not.toHaveBeenCalled();
  expect(new Set(lists.mock.calls.map(([, count]) => count))).toEqual(new Set([1]));
});

it.each([
  ['Chrome', 'AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0', 1],
  ['Firefox, which would prompt', 'Mozilla/5.0 (X11; rv:140.0) Gecko/20100101 Firefox/140.0', 0],
])('asks for lasting storage on a record, in %s', async (_, userAgent, times) => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { userAgent, storage: { persist } });
  const tab = open();
  await expectButton(tab, 'Rekordy');
  expect(persist).not.toHaveBeenCalled();
  await playOut(tab);
  await tab.page.findAllByText('Nový rekord!');
  expect(persist).toHaveBeenCalledTimes(times);
});

it('keeps the highest of the marks that are reached', async () => {
  const [one, other] = [openRecordsDatabase('site', vi.fn()), openRecordsDatabase('site', vi.fn())];
  expect(await one.highMark('bot')).toBe(0);
  await Promise.all([one.highMark('bot', 7), other.highMark('bot', 4)]);
  expect(await other.highMark('bot')).toBe(7);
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
  act(() => tab.setChanges({ volume: 1, keys: { hold: ['v'] } }));
  click(tab, 'Rekordy');
  await importFile(tab, JSON.stringify(exportV1), 'Přibyly 2 hry. 1 hru už máte.');
  await importFile(
    tab,
    Buffer.from(`\ufeff${JSON.stringify(exportV1)}`, 'utf16le'),
    'Žádná hra nepřibyla. 3 hry už máte.',
  );
  await importFile(tab, 'hello', 'není soubor s rekordy');
  await importFile(tab, JSON.stringify(exportV1), 'příliš velký', 100_000_001);
  expect(await values(database())).toHaveLength(3);
  expect(tab.changes).toEqual({ ...exportV1.preferences, volume: 1, keys: { rotateCw: ['w'], hold: ['v'] } });
});

it('opens with a stored preference that is nested deeply, and keeps the others', async () => {
  const deep = `${'['.repeat(10_000)}${']'.repeat(10_000)}`;
  localStorage.setItem(
    'kostky:site:preferences',
    `{"version":1,"preferences":{"muted":true,"deep":${deep}}}`,
  );
  const tab = open();
  await expectButton(tab, 'Rekordy');
  expect(tab.changes).toEqual({ muted: true });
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
  expect(() => openTab(<Records viewerUrl="https://" />)).toThrow('<Records viewerUrl> must be an address');
  expect(() => openTab(<Records />)).toThrow('<Records> needs <Saves');
});

it('renders on a server with no style attribute', () => {
  const markup = renderToString(<Tetris>{addons()}</Tetris>);
  expect(markup).toContain('Rekordy');
  expect(markup).not.toContain('style=');
});
