import { act, fireEvent, render } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { createGame, formatBoard, heldPiece, reduce, type Action } from '../../engine.ts';
import { Saves, Tetris, type TetrisProps } from '../../index.ts';
import { openTab, wait } from '../../testing/tab.tsx';
import storedV1 from './testing/local-storage-v1.json';

const open = (props?: TetrisProps, key = 'site') => openTab(<Saves storageKey={key} />, props);
const stored = (): Record<string, string> => ({ ...localStorage });
const savedReplays = () => Object.values(stored()).map((text) => JSON.parse(text).replay);
const refuseWrites = () =>
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
});

describe('the game', () => {
  it('comes back paused and assisted in spite of autoStart, and plays on as the same game', () => {
    const first = open({ rules: 'modern' });
    first.play('start', 'left', 'hardDrop', 'hold');
    wait(1234);
    first.play('pause');
    act(() => first.addon.markAssisted());
    const before = first.state();
    first.close();

    const second = open({ autoStart: true });
    expect(second.state()).toMatchObject({ status: 'paused', elapsedMs: 1234, score: before.score });
    expect(second.addon.getSession().assisted).toBe(true);
    second.play('resume', 'hardDrop', 'pause');
    const expected = reduce(reduce(before, { type: 'resume' }), { type: 'hardDrop' });
    expect(formatBoard(second.state())).toBe(formatBoard(expected));
    expect(savedReplays()).toEqual([second.controls.getReplay()]);
  });

  it('is neither brought back nor saved with game={false}, while the preferences are', () => {
    const first = open();
    first.play('start', 'hardDrop');
    act(() => first.setChanges({ ghost: false }));
    first.close();
    const before = stored();

    const drill = openTab(<Saves storageKey="site" game={false} />);
    expect([drill.state().status, drill.preferences.ghost]).toEqual(['ready', false]);
    drill.play('start', 'hardDrop', 'pause');
    expect(stored()).toEqual(before);
  });

  it("stays under its own key, while a preferencesKey shares another game's preferences", () => {
    const first = open();
    first.play('start', 'hardDrop');
    act(() => first.setChanges({ ghost: false }));
    first.close();

    const second = openTab(<Saves storageKey="contest" preferencesKey="site" />);
    expect([second.state().status, second.preferences.ghost]).toEqual(['ready', false]);
    act(() => second.setChanges({ ghost: false, patterns: true }));
    second.close();
    const third = open();
    expect([third.state().status, third.preferences.patterns]).toEqual(['paused', true]);
  });

  it('goes when the player restarts it into a countdown, and is offered back', () => {
    const tab = openTab(<Saves storageKey="site" />, { countdownMs: 1500 });
    tab.play('start', 'hardDrop', 'pause');
    act(tab.controls.restart);
    expect(savedReplays()).toEqual([]);
    fireEvent.click(tab.page.getByText('Vrátit hru'));
    expect(tab.state()).toMatchObject({ status: 'paused', pieces: 1 });
  });

  it('is saved every five seconds of play, on a pause and on pagehide, and at no other time', () => {
    const writes = vi.spyOn(Storage.prototype, 'setItem');
    const tab = open();
    tab.play('start', 'left', 'hardDrop');
    wait(4999);
    expect(writes).toHaveBeenCalledTimes(0);
    wait(5001);
    expect(writes).toHaveBeenCalledTimes(2);
    tab.play('pause', 'left', 'pause');
    expect(writes).toHaveBeenCalledTimes(3);

    tab.play('resume');
    wait(321);
    fireEvent(window, new Event('pagehide'));
    expect(writes).toHaveBeenCalledTimes(4);
    expect(open().state().elapsedMs).toBe(10_321);
  });

  it('has no timer unless it is being played', () => {
    // A simulated localStorage sets a timer of its own on each write.
    const timers = () => (wait(1), vi.getTimerCount());
    const tab = open();
    expect(timers()).toBe(0);
    for (const stop of [() => tab.play('pause'), tab.finish, tab.close]) {
      tab.play('start');
      expect(timers()).toBeGreaterThan(0);
      stop();
      expect(timers()).toBe(0);
    }
  });

  it.each(['finished', 'restarted'])('leaves no save once it is %s', (end) => {
    const tab = open();
    tab.play('start', 'hardDrop', 'pause', 'resume');
    expect(savedReplays()).toHaveLength(1);
    if (end === 'finished') tab.finish();
    else tab.play('restart');
    expect(stored()).toEqual({});
  });

  it('stays saved when a site puts it aside', () => {
    const tab = open({ rules: 'modern', setup: { hold: 'T' } });
    tab.play('start', 'hardDrop', 'left');
    const board = formatBoard(tab.state());
    act(() => tab.addon.reset());
    const next = open().state();
    expect([formatBoard(next), heldPiece(next)]).toEqual([board, 'T']);
  });

  it('keeps its save if it was replaced while Saves was away', () => {
    const tab = open();
    tab.play('start', 'hardDrop', 'pause');
    const replay = tab.controls.getReplay();
    tab.update(null);
    tab.play('restart');
    tab.update(<Saves storageKey="site" />);
    tab.finish();
    expect(savedReplays()).toEqual([replay]);
  });

  it('is saved again when the player goes back to it after a restart, or two', () => {
    const tab = open({ gravity: false });
    tab.play('start', 'hardDrop', 'hardDrop', 'restart', 'restart');
    fireEvent.keyDown(tab.root, { key: 'Backspace' });
    expect(tab.state()).toMatchObject({ status: 'paused', pieces: 2 });
    expect(savedReplays()).toEqual([tab.controls.getReplay()]);

    const offer = () => tab.page.queryByRole('button', { name: 'Vrátit hru' });
    expect(offer()).toBeNull();
    tab.play('restart');
    wait(60_000);
    expect(offer()).not.toBeNull();
  });

  it("is not saved if it is a bot's", () => {
    const tab = open();
    act(() => tab.addon.drive('bot', { type: 'start' }));
    wait(6000);
    act(() => tab.addon.drive('bot', { type: 'pause' }));
    tab.close();
    expect(stored()).toEqual({});
  });

  it('is not replaced by a save when Saves mounts in mid-game', () => {
    open().play('start', 'hardDrop', 'pause');
    const tab = openTab(null);
    tab.play('start');
    tab.update(<Saves storageKey="site" />);
    expect(tab.state()).toMatchObject({ status: 'playing', pieces: 0 });
  });

  it('plays on past the limit of a replay, and the player is told once', () => {
    const tab = open();
    const wiggle: Action[] = [
      { type: 'tick', ms: 1e9 },
      { type: 'left' },
      { type: 'tick', ms: 1e9 },
      { type: 'right' },
    ];
    const actions = Array<Action[]>(150_000).fill(wiggle).flat();
    act(() => tab.addon.load(reduce(createGame({ gravity: false }), { type: 'start' }), actions));
    expect(tab.page.getByRole('alert')).toHaveTextContent('příliš dlouhá');
    tab.play('resume', 'hardDrop', 'pause');
    expect(tab.page.queryByRole('alert')).toBeNull();
    expect(tab.state().pieces).toBe(1);
  });
});

describe('two tabs', () => {
  it('keep a game each, and the other game comes back when one is over', () => {
    const [one, other] = [open(), open()];
    one.play('start', 'hardDrop', 'pause');
    wait(10);
    other.play('start', 'hardDrop', 'hardDrop', 'pause');
    one.close();
    other.close();

    const next = open();
    expect(next.state().pieces).toBe(2);
    next.play('resume');
    next.finish();
    expect(open().state().pieces).toBe(1);
  });

  it('keep both ways in which they played on from one save', () => {
    const one = open();
    one.play('start', 'hardDrop', 'pause');
    const other = open();
    other.play('resume', 'left', 'pause');
    one.play('resume', 'right', 'pause');
    expect(savedReplays().sort()).toEqual([one.controls.getReplay(), other.controls.getReplay()].sort());
  });

  it('do not let a stale copy overwrite the game that went on', () => {
    const stale = open();
    stale.play('start', 'pause');
    const active = open();
    active.play('resume', 'hardDrop', 'pause');
    stale.close();
    expect(savedReplays()).toEqual([active.controls.getReplay()]);
  });

  it('write nothing while they only show a save', () => {
    open().play('start', 'hardDrop', 'pause');
    const writes = vi.spyOn(Storage.prototype, 'setItem');
    const idle = open();
    fireEvent(window, new Event('pagehide'));
    idle.close();
    expect(writes).not.toHaveBeenCalled();
  });

  it('each prefer the save that has their options', () => {
    const kinds: TetrisProps[] = [
      { mode: 'marathon' },
      { mode: 'marathon', startLevel: 5 },
      { mode: 'ultra' },
    ];
    const tabs = kinds.map((props) => open(props));
    for (const tab of tabs) tab.play('start', 'hardDrop', 'pause');
    const replays = (games: typeof tabs) => games.map(({ controls }) => controls.getReplay());
    expect(replays(kinds.map((props) => open(props)))).toEqual(replays(tabs));
  });

  it('merge their changes of preferences', () => {
    const [one, other] = [open(), open()];
    act(() => one.setChanges({ ghost: false, handling: { repeatRateMs: 16.7 } }));
    act(() => other.setChanges({ volume: 0.2, handling: { repeatDelayMs: 90 } }));
    const handling = { repeatRateMs: 16.7, repeatDelayMs: 90 };
    expect(open().changes).toEqual({ ghost: false, volume: 0.2, handling });
  });
});

describe('preferences', () => {
  it("are stored only where the player changed them, until the site's prop changes", () => {
    const tab = open({ theme: 'dark', patterns: true });
    expect(stored()).toEqual({});
    act(() => tab.setChanges({ theme: 'light', keys: { hold: ['v'] } }));
    expect(open().changes).toEqual({ theme: 'light', keys: { hold: ['v'] } });
    tab.update(<Saves storageKey="site" />, { theme: 'auto' });
    expect(open().changes).toEqual({ keys: { hold: ['v'] } });
    act(() => tab.setChanges({}));
    expect(open().changes).toEqual({});
  });

  it('keep what a newer release wrote, and use the rest', () => {
    const newer = { theme: 'sepia', keys: { zone: ['q'], hold: ['v'] }, weather: { rain: 1 } };
    localStorage.setItem('kostky:site:preferences', JSON.stringify({ version: 1, preferences: newer }));
    const tab = open();
    expect(tab.changes).toEqual({ keys: { hold: ['v'] }, weather: { rain: 1 } });
    act(() => tab.setChanges({ ...tab.changes, keys: { left: ['a'] } }));
    const { preferences } = JSON.parse(stored()['kostky:site:preferences']!);
    expect(preferences).toEqual({ ...newer, keys: { zone: ['q'], left: ['a'] } });
  });

  it('survive one impossible value among them', () => {
    const tab = open();
    act(() => tab.setChanges({ volume: 7, muted: true }));
    expect(open().changes).toEqual({ muted: true });
  });
});

describe('storage keys', () => {
  it.each(['sit', 'site:game', 'site:', 'Site', 'site%'])('keep "%s" apart from "site"', (key) => {
    const tabs = [open({}, key), open()];
    tabs[0]!.play('start', 'hardDrop', 'pause');
    act(() => tabs[0]!.setChanges({ muted: true }));
    expect([open().state().status, open().changes]).toEqual(['ready', {}]);
    tabs[1]!.play('start', 'pause');
    expect(open({}, key).state().pieces).toBe(1);
  });

  it('swap the game and the preferences when the prop changes', () => {
    const tab = open();
    tab.play('start', 'hardDrop');
    act(() => tab.setChanges({ muted: true }));
    tab.update(<Saves storageKey="other" />);
    expect([tab.state().status, tab.changes]).toEqual(['ready', {}]);
    expect(Object.keys(stored()).join()).not.toContain('other');
    tab.update(<Saves storageKey="site" />);
    expect([tab.state().pieces, tab.changes]).toEqual([1, { muted: true }]);
  });
});

describe('stored data', () => {
  it('of version 1 opens', () => {
    for (const [key, value] of Object.entries(storedV1)) localStorage.setItem(key, JSON.stringify(value));
    const tab = open({}, 'my site');
    expect(tab.state()).toMatchObject({
      status: 'paused',
      score: 820,
      lines: 3,
      pieces: 12,
      elapsedMs: 8760,
    });
    expect(tab.addon.getSession().assisted).toBe(true);
    expect(tab.changes).toEqual(storedV1['kostky:my%20site:preferences'].preferences);
  });

  const game = storedV1['kostky:my%20site:game:a1'];
  it.each([
    ['broken', '{"version":1,'],
    ['empty', ''],
    ['of the wrong shape', '{"version":1,"preferences":"loud","replay":5}'],
    ['from a newer version', JSON.stringify({ ...game, version: 2, preferences: { muted: true } })],
    ['a damaged replay', JSON.stringify({ ...game, replay: game.replay.slice(0, -3) })],
  ])('that is %s gives the defaults and is kept', (_, text) => {
    localStorage.setItem('kostky:site:preferences', text);
    localStorage.setItem('kostky:site:game:a1', text);
    const tab = open();
    expect([tab.state().status, tab.changes]).toEqual(['ready', {}]);

    tab.play('start', 'pause', 'resume');
    tab.finish();
    act(() => tab.setChanges({ ghost: false }));
    const kept = Object.keys(stored()).filter((key) => stored()[key] === text);
    expect(kept.sort()).toEqual([expect.stringMatching(/^kostky:site:aside:/), 'kostky:site:game:a1']);
    expect(open().changes).toEqual({ ghost: false });
  });

  it('is not overwritten when there is no room to keep it aside', () => {
    localStorage.setItem('kostky:site:preferences', 'broken');
    const tab = open();
    vi.spyOn(Storage.prototype, 'setItem').mockImplementationOnce(() => {
      throw new Error('full');
    });
    act(() => tab.setChanges({ ghost: false }));
    expect(stored()).toEqual({ 'kostky:site:preferences': 'broken' });
  });
});

it.each([
  ['full', refuseWrites],
  [
    'blocked',
    () =>
      vi.spyOn(window, 'localStorage', 'get').mockImplementation(() => {
        throw new DOMException('denied', 'SecurityError');
      }),
  ],
])('plays with %s storage, and says so once', (_, sabotage) => {
  sabotage();
  const tab = open({ autoStart: true });
  wait(5000);
  expect(tab.page.getByRole('alert')).toHaveTextContent('nedovolil uložit');
  tab.play('hardDrop', 'pause');
  expect(document.querySelector('.kostky-overlay')).toHaveTextContent('nedovolil uložit');

  tab.play('resume', 'hardDrop');
  wait(5000);
  tab.play('pause');
  expect(tab.page.queryByText(/nedovolil/)).toBeNull();
  expect(tab.state().pieces).toBe(2);
});

it('names what it lacks', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(() => render(<Saves storageKey="a" />)).toThrow('<Saves> must be inside');
  expect(() => open({}, '')).toThrow('<Saves> needs a storageKey');
});

it('adds nothing to server markup', () => {
  const markup = renderToString(
    <Tetris>
      <Saves storageKey="site" />
    </Tetris>,
  );
  expect(markup).toBe(renderToString(<Tetris />));
});
