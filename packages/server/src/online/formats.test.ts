import { parseReplay } from '@kostky/engine';
import { RACE_GOALS, writeSteps } from '@kostky/protocol';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { until, wait, withFakeTime } from './testing/duel.ts';
import { expectStored, gather, namesOf } from './testing/group.ts';
import { createLocalServer } from './testing/local-server.ts';
import { openPage } from './testing/page.ts';

withFakeTime();

const isOver =
  (...pages) =>
  () =>
    pages.every((page) => page.view()?.matchId);
const hasGarbage = (replay) => parseReplay(replay).value.actions.some(({ type }) => type === 'garbage');

describe('a battle', () => {
  it('is played to its end, and players, a latecomer and a stream agree with what is stored', async () => {
    const { server, host, code, wires, players, start } = await gather(4);
    wires[1].delayMs = () => 150;
    await start();
    players[0].play(4, 250);
    players[1].play(1, 900);
    players[2].play(1, 1500);
    players[3].throwAway(100);
    await wait(9000);
    const late = openPage(server.wire(), code, { name: 'Late' });
    const streamWire = server.wire();
    const stream = openPage(streamWire, host.state().streamKey!);
    await until(isOver(host, late, stream, ...players));

    const [result] = server.results;
    expectStored(result, host, late, stream, ...players);
    expect(result.standings.map(({ place }) => place)).toEqual([1, 2, 3, 4]);
    expect(namesOf(result.standings)).toMatch(/^A . . D$/);
    expect(result.games.replays!.slice(1, 3).map(hasGarbage)).toEqual([true, true]);
    expect(host.view().entrants[1].knockouts).toBe(2);
    expect(
      host
        .view()
        .seats.map(({ points }) => points)
        .sort(),
    ).toEqual([0, 0, 0, 1, 2, 3]);
    expect(stream.stored).toEqual([expect.objectContaining({ id: result.id })]);
    expect(streamWire.frames.join()).not.toContain(code);

    await start();
    expect([late.state().isPlaying, late.own().isRunning]).toEqual([true, true]);
  });

  it('plays on for an absent player, who takes the game over on return', async () => {
    const { host, wires, players, start } = await gather(3);
    await start();
    for (const page of players) page.play(2, 1000);
    wires[2].refusal = 'unreachable';
    wires[2].cut();
    await wait(40_000);
    expect(host.view().entrants[3].place).toBeUndefined();
    expect(host.client.games.at(3)!.elapsedMs).toBeGreaterThan(39_000);
    wires[2].refusal = undefined;
    await wait(6000);
    expect(host.client.games.at(3)!.pieces).toBeGreaterThan(4);
    expect(host.view().seats[3].presence).toBe('here');
  });

  it('ends by itself within five minutes among players who never attack', async () => {
    const { server, host, wires, players, start } = await gather(2, {}, { options: { gravity: false } });
    await start();
    // They keep a tidy stack, and the room never hears of more than one row at a time.
    for (const [index, page] of players.entries()) {
      wires[index].delayMs = () => 20;
      page.play(1, 6000 + index * 500);
    }
    await until(isOver(host));
    expect(host.view().result!.standings[1].figures.elapsedMs).toBeGreaterThan(120_000);
    expect(host.view().result!.standings[1].figures.elapsedMs).toBeLessThan(300_000);
    expect(server.results[0].games.replays!.map(hasGarbage)).toEqual([true, true]);
  });

  it('has teams that the host can change, in which nobody attacks their own', async () => {
    const { host, players, start } = await gather(4, { teams: 2 });
    expect(
      host
        .view()
        .seats.slice(1)
        .map(({ team }) => team)
        .sort(),
    ).toEqual([0, 0, 1, 1]);
    for (const seat of [1, 2, 3, 4]) host.send({ type: 'team', seat, team: 0 });
    await start();
    expect(host.view().phase).toBe('waiting');
    host.send({ type: 'team', seat: 4, team: 1 });
    await start();
    players[0].play(4, 250);
    for (const page of players.slice(1)) page.play(1, 1500);
    await until(isOver(host));
    expect(
      Object.values(host.view().entrants)
        .slice(1, 3)
        .map(({ attacker }) => attacker),
    ).not.toContain(1);
    expect(host.view().result!.standings.map(({ team }) => team)).toEqual([0, 0, 0, 1]);
  });

  it('ends only the game of a cheat', async () => {
    const { server, host, wires, players, start } = await gather(3);
    await start();
    wires[0].tamper = (message) =>
      message.type === 'steps' ? { ...message, steps: writeSteps([{ type: 'tick', ms: 9000 }]) } : message;
    await wait(1000);
    expect([host.view().phase, ...players.map((page) => page.state().isPlaying)]).toEqual([
      'playing',
      false,
      true,
      true,
    ]);
    players[1].throwAway();
    await until(isOver(host, ...players));
    expect(server.results[0].standings).toMatchObject([
      { name: 'C' },
      { name: 'B' },
      { name: 'A', foul: 'ahead' },
    ]);
    expectStored(server.results[0], host, ...players);
  });

  it('sends a phone that has stopped reading nothing, and then the present state', async () => {
    const { server, host, wires, players, start } = await gather(3);
    await start();
    for (const page of players) page.play(3, 400);
    wires[2].backlog = 1e6;
    await wait(200);
    const sent = wires[2].frames.length;
    await wait(3000);
    expect(wires[2].frames).toHaveLength(sent);
    wires[2].backlog = 0;
    await wait(200);
    expect(JSON.parse(wires[2].frames[sent]).map(({ type }) => type)).toEqual(['welcome', 'games']);
    for (const page of players.slice(1)) page.throwAway(120);
    await until(isOver(host, ...players));
    expectStored(server.results[0], host, ...players);
  });
});

describe('a race', () => {
  it('places those who finish by time, and stops the others 60 s after half have', async () => {
    const { server, host, players, start } = await gather(4, { format: 'race', goal: 'rows20' });
    await start();
    players[0].play(1, 400);
    players[1].play(1, 200);
    players[2].play(1, 4000);
    players[3].throwAway(150);
    await until(isOver(host, ...players));
    expectStored(server.results[0], host, ...players);
    const [, second, third] = host.view().result!.standings;
    expect(namesOf(server.results[0].standings)).toBe('B A C D');
    expect(host.client.games.at(third.seat)!.elapsedMs).toBe(second.figures.elapsedMs! + 60_000);
    expect(players[2].own().isRunning).toBe(false);
  });

  it('lets a lone host watch bots, which do not all play the same game', async () => {
    const { server, host, start } = await gather(0, { format: 'race', goal: 'rows20', rules: 'classic' });
    for (const strength of [5, 5, 3]) host.send({ type: 'addBot', strength });
    await start();
    await until(isOver(host));
    expectStored(server.results[0], host);
    expect(server.results[0].standings.at(-1)!.name).toBe('Robot 3');
    expect(new Set(server.results[0].games.replays).size).toBe(3);
  });
});

describe('a knock-out', () => {
  it('plays all pairs of a stage at once down to a final, and an absent player forfeits', async () => {
    const { server, host, wires, players, start } = await gather(5, { format: 'knockout' });
    await start();
    expect(host.view().bracket![0].filter(({ seats }) => seats[1] === null)).toHaveLength(3);
    wires[4].refusal = 'unreachable';
    wires[4].cut();
    players[0].play(3, 500);
    players.slice(1, 4).forEach((page, index) => page.throwAway(2500 - 100 * index));
    const phases = new Set();
    let mostAtOnce = 0;
    host.client.store.subscribe(({ view }) => {
      phases.add(view!.phase);
      mostAtOnce = Math.max(mostAtOnce, Object.keys(view!.duels).length);
    });
    await until(isOver(host, ...players.slice(0, 4)));

    const [result] = server.results;
    expectStored(result, host, ...players.slice(0, 4));
    expect([mostAtOnce, [...phases].sort()]).toEqual([2, ['over', 'playing', 'roundOver']]);
    expect(result.standings[0].name).toBe('A');
    expect(result.games.duels!.map(({ stage }) => stage)).toEqual([0, 1, 1, 2]);
    expect([...result.games.duels!.at(-1)!.players].sort()).toEqual([0, 1]);
  });
});

it("starts an owner's room once enough are there, and plays one match", async () => {
  const server = createLocalServer();
  const code = server.open({ kind: 'owner', format: 'battle', players: ['a', 'b', 'c', 'd'], startWith: 3 });
  const [stranger, ...listed] = ['x', 'a', 'b'].map((player) => openPage(server.wire(player), code));
  await wait(1000);
  expect([stranger.state().seat, stranger.view().phase, stranger.view().host]).toEqual([
    null,
    'waiting',
    null,
  ]);
  listed.push(openPage(server.wire('c'), code));
  for (const page of listed.slice(1)) page.throwAway();
  await until(isOver(stranger));
  listed[0].send({ type: 'start' });
  const last = openPage(server.wire('d'), code);
  await wait(5000);
  expect([last.state().seat, last.view().phase, server.results.length]).toEqual([null, 'over', 1]);
});

it('any messages from a host and a player leave the room sound', async () => {
  const seat = fc.oneof(fc.nat(8), fc.jsonValue({ maxDepth: 0 }));
  const mostly = (good) =>
    fc.oneof({ arbitrary: good, weight: 12 }, { arbitrary: fc.jsonValue({ maxDepth: 1 }), weight: 1 });
  const message = fc.record({
    type: fc.constantFrom(
      ...['setup', 'start', 'start', 'stop', 'lobby', 'shuffle', 'addBot', 'rename', 'remove', 'handOver'],
      ...['team', 'lock', 'plays', 'aim', 'resign', 'ready', 'leave', 'steps', 'ping'],
    ),
    seat: mostly(seat),
    team: mostly(fc.nat(3)),
    strength: mostly(fc.constant(1)),
    name: mostly(fc.string()),
    aim: mostly(fc.constantFrom('even', 'payback', 'finish')),
    isLocked: fc.boolean(),
    isReady: fc.boolean(),
    plays: fc.boolean(),
    at: mostly(fc.double()),
    epoch: fc.nat(4),
    from: fc.nat(3),
    steps: fc.stringMatching(/^[A-J]{0,6}A\.$/),
    setup: mostly(
      fc.record(
        {
          format: fc.constantFrom('race', 'battle', 'knockout'),
          teams: fc.nat(4),
          firstTo: mostly(fc.constant(1)),
          rules: mostly(fc.constantFrom('modern', 'classic')),
          goal: mostly(fc.constantFrom(...Object.keys(RACE_GOALS))),
        },
        { requiredKeys: [] },
      ),
    ),
  });
  const turn = fc.record({
    sender: fc.constantFrom(0, 0, 0, 1),
    message,
    waitMs: fc.constantFrom(0, 0, 100, 5000),
  });
  let storedCount = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(turn, { minLength: 25, maxLength: 40 }), async (turns) => {
      const { server, hostWire, host, code, wires, players } = await gather(3);
      const screen = openPage(server.wire(), code, { role: 'screen' });
      const senders = [host, players[0]];
      const pages = [screen, host, ...players];
      for (const page of players) page.throwAway(200);
      for (const { sender, message, waitMs } of turns) {
        senders[sender].send(message as never);
        await wait(waitMs + 1);
        if (senders[sender].state().trouble)
          pages.push((senders[sender] = openPage([hostWire, wires[0]][sender], code)));
      }
      const room = server.rooms.get(code)!;
      const { state } = room;
      for (const page of pages) page.rest();
      await wait(1000);
      room.advance();
      const view = JSON.parse(JSON.stringify(state.view()));
      await wait(0);
      expect(screen.state().view).toEqual(view);
      for (const result of server.results) expectStored(result);
      if (state.result)
        expectStored({ ...server.results.at(-1)!, standings: state.result.standings }, screen);
      storedCount += server.results.length;
      for (const page of pages) page.close();
      vi.clearAllTimers();
    }),
    { seed: 24, numRuns: 25, endOnFailure: true },
  );
  expect(storedCount).toBeGreaterThan(2);
});
