import { parseReplay, verifyMatch } from '@kostky/engine';
import { describe, expect, it } from 'vitest';
import { expectAgreement, startDuel, until, withFakeTime, wait } from './testing/duel.ts';
import { createLocalServer } from './testing/local-server.ts';
import { openPage } from './testing/page.ts';

withFakeTime();

describe('a match', () => {
  it('is played to its end with garbage both ways, and both pages and a late watcher agree with the record', async () => {
    const { server, host, guest, code } = await startDuel();
    host.play(4, 300);
    guest.play(3, 450);
    await wait(5000);
    const watcher = openPage(server.wire(), code);
    await until(() => [host, guest, watcher].every((page) => page.view()?.phase === 'over'));

    const [{ record }] = server.results;
    const view = host.view();
    expectAgreement(record, host, guest, watcher);
    expect(view).toMatchObject({ forfeit: null, watchers: 1, seats: [{ name: 'Host' }, { name: 'Guest' }] });
    expect(Math.max(...view.wins)).toBe(2);
    const garbageIn = (player: number) =>
      verifyMatch(record!)
        .value.rounds.flatMap(({ replays }) => parseReplay(replays[player]).value.actions)
        .filter(({ type }) => type === 'garbage');
    expect(garbageIn(0).length).toBeGreaterThan(0);
    expect(garbageIn(1).length).toBeGreaterThan(0);
  });

  it("shows the opponent's game a little late, and moves it in small steps", async () => {
    const { wires, host, guest } = await startDuel();
    wires[1].delayMs = () => 75;
    await wait(2000);
    const times: number[] = [];
    for (let frame = 0; frame < 60; frame++) {
      await wait(17);
      times.push(host.boards[1].getState().elapsedMs);
    }
    expect(Math.max(...times.slice(1).map((ms, index) => ms - times[index]!))).toBeLessThanOrEqual(34);
    expect(guest.own().getState().elapsedMs - times.at(-1)!).toBeLessThan(400);
  });

  it('is followed by another only when both ask, with other pieces', async () => {
    const { server, host, guest } = await startDuel({ firstTo: 1 });
    guest.throwAway();
    await until(() => host.view().phase === 'over');
    host.client.setReady(true);
    await wait(5000);
    expect(guest.view()).toMatchObject({
      phase: 'over',
      wins: [1, 0],
      seats: [{ isReady: true }, { isReady: false }],
    });

    guest.client.setReady(true);
    await wait(100);
    expect(host.view()).toMatchObject({ phase: 'playing', matchNumber: 2, wins: [0, 0], rounds: [] });
    await until(() => host.view().phase === 'over');
    const [first, second] = server.results.map(({ record }) => verifyMatch(record!).value.options.seed);
    expect(second).not.toBe(first);
    expectAgreement(server.results[1]!.record, host);
  });

  it('ends with its room once neither player has made a move for two minutes', async () => {
    const { server, host, guest } = await startDuel();
    await wait(30_000);
    guest.own().apply({ type: 'left' });
    await wait(119_000);
    expect([host.state().isConnected, host.view().winner]).toEqual([true, null]);
    await wait(2000);
    expect([host.state().trouble, guest.state().trouble, server.rooms.size]).toEqual(['idle', 'idle', 0]);
  });

  it('goes to the other at once when a player leaves', async () => {
    const { server, host, guest } = await startDuel();
    await wait(1000);
    guest.client.leave();
    await wait(10);
    expect(host.view()).toMatchObject({ phase: 'over', winner: 0, forfeit: { player: 1, foul: 'left' } });
    expectAgreement(server.results[0]!.record, host);
  });
});

describe('a quick match', () => {
  const namesIn = (page) =>
    page
      .view()
      ?.seats.map(({ name }) => name)
      .sort()
      .join('');

  it('pairs two who search, also after one has stopped waiting', async () => {
    const server = createLocalServer();
    const impatient = openPage(server.wire(), 'quick');
    await wait(100);
    impatient.close();
    await wait(100);
    const pages = ['A', 'B', 'C'].map((name) => openPage(server.wire(), 'quick', { name }));
    await wait(300);
    expect(pages.map(namesIn)).toEqual(['AB', 'AB', undefined]);
    expect(pages[0].view().phase).toBe('playing');
    expect(pages[2].state()).toMatchObject({ isSearching: true, isConnected: true });
  });

  it('sends a player back to the search when the other abandons their seat', async () => {
    const server = createLocalServer();
    const wire = server.wire();
    wire.censor = (message) => (message.type === 'moved' ? void (wire.refusal = 'banned') : message);
    openPage(wire, 'quick');
    const patient = openPage(server.wire(), 'quick', { name: 'A' });
    await wait(1000);
    expect(patient.view().phase).toBe('waiting');
    const late = openPage(server.wire(), 'quick', { name: 'B' });
    await wait(6000);
    expect([namesIn(late), late.view().phase, server.results]).toEqual(['AB', 'playing', []]);
  });

  it('pairs by rating, and any two within five seconds', async () => {
    const server = createLocalServer();
    const search = (name, rating) => openPage(Object.assign(server.wire(), { rating }), 'quick', { name });
    const pages = [
      search('A', 40),
      search('B', 20),
      search('C', 39),
      search('D', 21),
      search('E', 0),
      search('F', 60),
    ];
    await wait(500);
    expect(pages.map(namesIn)).toEqual(['AC', 'BD', 'AC', 'BD', undefined, undefined]);
    await wait(4500);
    expect(namesIn(pages[4])).toBe('EF');
  });

  it.each([null, '', { type: 'ping' }, { type: 'ready', isReady: 1 }, { type: 'start' }, { type: 'resign' }])(
    'never pairs one who sends %j, and goes on for the others',
    async (message) => {
      const server = createLocalServer();
      const odd = openPage(Object.assign(server.wire(), { tamper: () => message }), 'quick');
      await wait(100);
      const pages = ['A', 'B'].map((name) => openPage(server.wire(), 'quick', { name }));
      await wait(300);
      expect([odd, ...pages].map(namesIn)).toEqual([undefined, 'AB', 'AB']);
    },
  );

  it('never pairs a player with their own other tab', async () => {
    const server = createLocalServer();
    const tabs = [0, 1].map(() => openPage(server.wire('eva'), 'quick'));
    await wait(10_000);
    expect(tabs.map((tab) => [tab.state().trouble, tab.view()])).toEqual([
      ['replaced', undefined],
      [undefined, undefined],
    ]);
  });
});

describe('a room of two', () => {
  it("keeps the friend's seat free when the host opens their own invitation", async () => {
    const server = createLocalServer();
    const first = openPage(server.wire('eva'), 'new');
    await until(first.view);
    const { code } = first.view();
    const second = openPage(server.wire('eva'), code);
    await wait(100);
    expect(second.view()).toMatchObject({ phase: 'waiting', seats: [{ presence: 'here' }] });
    const friend = openPage(server.wire(), code);
    await wait(100);
    expect([second.state().seat, friend.state().seat, friend.view().phase]).toEqual([0, 1, 'playing']);
  });

  it('keeps an invitation open while its host is away, and begins when both are back', async () => {
    const server = createLocalServer();
    const host = openPage(server.wire(), 'new');
    await until(host.view);
    host.client.suspend();
    await wait(5 * 60_000);
    const guest = openPage(server.wire(), host.view().code);
    await wait(20_000);
    expect(guest.view()).toMatchObject({
      phase: 'waiting',
      seats: [{ presence: 'dropped' }, { presence: 'here' }],
    });
    host.client.resume();
    await wait(100);
    expect(host.state()).toMatchObject({ seat: 0, view: { phase: 'playing' } });
  });

  it('turns away a watcher too many, but never a player who returns', async () => {
    const { server, wires, guest, code } = await startDuel({ maxWatchers: 2 });
    const watchers = [1, 2, 3].map(() => openPage(server.wire(), code));
    await wait(100);
    expect(watchers.map((page) => page.state().trouble)).toEqual([undefined, undefined, 'full']);
    wires[1].cut(true);
    await wait(1000);
    expect(guest.state()).toMatchObject({ isConnected: true, seat: 1, view: { watchers: 2 } });
  });

  it('gives a seat to the newest tab of its player, and tells the other', async () => {
    const { server, wires, guest, code } = await startDuel();
    const copy = openPage(server.wire(wires[1].player), code);
    await wait(5000);
    expect(guest.state().trouble).toBe('replaced');
    expect(copy.state()).toMatchObject({ seat: 1, isConnected: true, view: { phase: 'playing' } });
  });

  it('closes when it is deserted, and when nobody has played for half an hour', async () => {
    const { server, host, guest } = await startDuel();
    const lonely = openPage(server.wire(), 'new');
    host.close();
    guest.close();
    await wait(16_000);
    expect(server.results).toHaveLength(1);
    expect(server.rooms.size).toBe(1);
    await wait(30 * 60_000);
    expect(lonely.state().trouble).toBe('idle');
    expect(server.rooms.size).toBe(0);
  });
});
