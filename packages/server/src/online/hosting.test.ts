import { describe, expect, it } from 'vitest';
import { until, wait, withFakeTime } from './testing/duel.ts';
import { expectStored, gather, namesOf } from './testing/group.ts';
import { openPage } from './testing/page.ts';

withFakeTime();

describe('the host', () => {
  it('is the only one whose commands count', async () => {
    const { host, players } = await gather(2);
    const before = host.state().view;
    for (const message of [
      ...['start', 'shuffle'].map((type) => ({ type })),
      { type: 'setup', setup: { format: 'race' } },
      { type: 'addBot', strength: 1 },
      { type: 'rename', seat: 2, name: 'X' },
      { type: 'remove', seat: 2 },
      { type: 'handOver', seat: 1 },
      { type: 'lock', isLocked: true },
    ]) {
      players[0].send(message as never);
    }
    await wait(500);
    expect(host.state().view).toEqual(before);
    expect([host, players[0]].map((page) => !!page.state().streamKey)).toEqual([true, false]);
  });

  it('tells two of one name apart, and renames a player for good', async () => {
    const { server, host, code, wires } = await gather(1);
    openPage(server.wire(), code, { name: 'a' });
    host.send({ type: 'rename', seat: 1, name: 'Anna' });
    await wait(200);
    expect(namesOf(host.view().seats)).toBe('Host Anna a 2');
    const again = openPage(wires[0], code, { name: 'Rude' });
    await wait(200);
    expect(namesOf(host.view().seats)).toBe('Host Anna a 2');
    again.client.leave();
    await wait(200);
    openPage(wires[0], code, { name: 'Rude' });
    await wait(200);
    expect(namesOf(host.view().seats)).toBe('Host Anna a 2');
  });

  it('removes a player, who cannot come back, and locks the room against new ones only', async () => {
    const { server, host, code, wires, players, start } = await gather(3);
    await start();
    host.send({ type: 'remove', seat: 1 });
    host.send({ type: 'lock', isLocked: true });
    await wait(200);
    const [again, known, stranger] = [wires[0], wires[1], server.wire()].map((wire) => openPage(wire, code));
    await wait(200);
    expect([players[0], again, known, stranger].map((page) => page.state().trouble)).toEqual([
      'removed',
      'removed',
      undefined,
      'locked',
    ]);
    expect([host.view().phase, namesOf(host.view().seats), known.state().isPlaying]).toEqual([
      'playing',
      'Host B C',
      true,
    ]);
  });

  it('hands the room over', async () => {
    const { host, players } = await gather(2);
    host.send({ type: 'handOver', seat: 2 });
    await wait(200);
    players[1].send({ type: 'start' });
    await wait(200);
    expect(players[1].state()).toMatchObject({
      streamKey: expect.any(String),
      view: { host: 2, phase: 'playing' },
    });
    expect(host.state().isPlaying).toBe(true);
  });

  it('takes a false start back, and ends a longer round with the places as they stand', async () => {
    const { server, host, players, start } = await gather(2, { format: 'race' });
    await start();
    host.send({ type: 'stop' });
    await wait(200);
    expect([host.view().phase, server.results, players[0].state().isPlaying]).toEqual(['waiting', [], false]);
    await start();
    players[1].play(1, 700);
    await wait(15_000);
    host.send({ type: 'stop' });
    await wait(500);
    expect(namesOf(server.results[0].standings)).toBe('B A');
    expectStored(server.results[0], host, ...players);
  });

  it('adds at most 20 bots, and none past the budget of the process', async () => {
    let hasBudget = true;
    const { host } = await gather(0, {}, { hasBotBudget: () => hasBudget });
    for (let count = 0; count < 25; count++) host.send({ type: 'addBot', strength: 1 });
    await wait(200);
    expect([host.view().seats.length, host.view().hasBotLimit]).toEqual([21, true]);
    hasBudget = false;
    host.send({ type: 'remove', seat: 1 });
    host.send({ type: 'addBot', strength: 1 });
    await wait(200);
    expect([host.view().seats.length, host.view().hasBotLimit]).toEqual([20, true]);
  });

  it('has a deputy, who may only start, once they and their screen have been gone for two minutes', async () => {
    const { server, hostWire, host, code, players } = await gather(2);
    const screen = openPage(server.wire(hostWire.player), code, { role: 'screen' });
    host.close();
    await wait(150_000);
    expect(players[0].view().deputy).toBeNull();
    screen.close();
    await wait(119_000);
    expect(players[0].view().deputy).toBeNull();
    await wait(2000);
    players[0].send({ type: 'remove', seat: 2 });
    players[1].send({ type: 'start' });
    await wait(200);
    expect(players[0].view()).toMatchObject({ deputy: 1, phase: 'waiting', seats: [{}, {}, {}] });
    players[0].send({ type: 'start' });
    const back = openPage(hostWire, code);
    await wait(200);
    expect(back.state()).toMatchObject({ seat: 0, view: { host: 0, deputy: null, phase: 'playing' } });
  });
});

describe('a seat', () => {
  it('waits for a phone that sleeps for five minutes', async () => {
    const { host, players, start } = await gather(2);
    players[0].client.suspend();
    await wait(5 * 60_000);
    players[0].client.resume();
    await until(() => players[0].state().isConnected);
    await start();
    expect([players[0].state().seat, Object.keys(host.view().entrants)]).toEqual([1, ['1', '2']]);
  });

  it('is there for 100 players, and the next watches', async () => {
    const { server, host, code } = await gather(0);
    const socket = () => ({ send() {}, close() {}, backlog: () => 0 });
    for (let count = 0; count < 99; count++)
      server.rooms.get(code)!.join(socket(), { player: `${count}`, name: '', role: 'player' });
    const pages = [0, 1].map(() => openPage(server.wire(), code));
    await wait(200);
    expect([host.view().seats.length, pages[0].state().seat, pages[1].state().seat]).toEqual([
      101,
      100,
      null,
    ]);
  });
});
