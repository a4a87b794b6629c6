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

    const [{ record, view }] = server.results;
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
    expect(guest.own().getState().elapsedMs - times.at(-1)!).toBeLessThan(300);
  });

  it('is followed by another only when both ask, with other pieces', async () => {
    const { server, host, guest } = await startDuel({ firstTo: 1 });
    guest.throwAway();
    await until(() => host.view().phase === 'over');
    host.visit.setReady(true);
    await wait(5000);
    expect(guest.view()).toMatchObject({
      phase: 'over',
      wins: [1, 0],
      seats: [{ isReady: true }, { isReady: false }],
    });

    guest.visit.setReady(true);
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
    expect(host.state()).toMatchObject({ isConnected: true, view: { winner: null } });
    await wait(2000);
    expect([host.state().trouble, guest.state().trouble, server.rooms.size]).toEqual(['idle', 'idle', 0]);
  });

  it('goes to the other at once when a player leaves', async () => {
    const { server, host, guest } = await startDuel();
    await wait(1000);
    guest.visit.leave();
    await wait(10);
    expect(host.view()).toMatchObject({ phase: 'over', winner: 0, forfeit: { player: 1, foul: 'left' } });
    expectAgreement(server.results[0]!.record, host);
  });
});

describe('a room', () => {
  it('pairs those who want a quick match, and keeps no seat for one who has stopped waiting', async () => {
    const server = createLocalServer();
    const impatient = openPage(server.wire(), 'quick');
    await wait(100);
    impatient.close();
    await wait(100);
    const pages = ['A', 'B'].map((name) => openPage(server.wire(), 'quick', { name }));
    await wait(100);
    expect(pages[0]!.view()).toMatchObject({ phase: 'playing', seats: [{ name: 'A' }, { name: 'B' }] });
    const third = openPage(server.wire(), 'quick', { name: 'C' });
    await wait(100);
    expect(third.view()).toMatchObject({ phase: 'waiting', seats: [{ name: 'C' }] });
  });

  it('keeps an invitation open while its host is away, and begins when both are back', async () => {
    const server = createLocalServer();
    const host = openPage(server.wire(), 'new');
    await until(host.view);
    host.visit.suspend();
    await wait(5 * 60_000);
    const guest = openPage(server.wire(), host.view().code);
    await wait(20_000);
    expect(guest.view()).toMatchObject({
      phase: 'waiting',
      seats: [{ presence: 'dropped' }, { presence: 'here' }],
    });
    host.visit.resume();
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

  it('gives a seat to the newest tab with its key, and tells the other', async () => {
    const { server, guest, code } = await startDuel();
    const copy = openPage(server.wire(), code, { key: guest.key });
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
