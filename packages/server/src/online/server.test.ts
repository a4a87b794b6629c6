// The rooms behind real sockets.
import { once } from 'node:events';
import { matchMaker } from '@colyseus/core';
import { PROTOCOL_VERSION } from '@kostky/protocol';
import { Client } from 'colyseus.js';
import fc from 'fast-check';
import { Redis } from 'ioredis';
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { colyseusTransport } from '../../../react/src/features/online/client/colyseus.ts';
import { startServer, type ServerConfig } from '../index.ts';
import { longGame } from '../testing/games.ts';
import { fakeLoad } from '../testing/load.ts';
import { freePort, lacks, spawnServer, startRedis, tempFolder } from '../testing/process.ts';
import { visitor } from '../testing/visitor.ts';
import { localRoom } from './seats.ts';
import { expectAgreement } from './testing/duel.ts';
import { openPage, type Page } from './testing/page.ts';

type Server = { url: string };

const soon = <Value>(read: () => Value) => expect.poll(read, { timeout: 30_000, interval: 25 });
const visit = (server: Server, wish: string, name = '') =>
  openPage(colyseusTransport(server.url), wish, { name });
const askSeat = (server: Server, room: unknown, headers = {}) =>
  visitor(server, { headers }).call('POST', '/api/online', { version: PROTOCOL_VERSION, room });

const from = (address: string) => ({ 'X-Forwarded-For': address });
const connect = (server: Server, seat) => new Client(`${server.url}/api/online`).consumeSeatReservation(seat);

async function start(config: ServerConfig = {}) {
  const server = await startServer({
    port: 0,
    data: tempFolder(),
    logLevel: 'silent',
    online: { firstTo: 1 },
    ...config,
  });
  onTestFinished(server.close);
  return server;
}

async function pair(first: Server, second = first, names = ['', '']) {
  const host = visit(first, 'new', names[0]);
  await soon(host.view).toBeTruthy();
  const guest = visit(second, host.view().code, names[1]);
  await soon(() => [host, guest].map((page) => page.view()?.phase)).toEqual(['playing', 'playing']);
  return [host, guest] as const;
}

async function playOut([host, guest]: readonly Page[]) {
  guest.throwAway();
  await soon(() => [host, guest].map((page) => page.view()?.phase)).toEqual(['over', 'over']);
  expect(host.view()).toMatchObject({ winner: host.state().seat, forfeit: null });
  expectAgreement(host.state().record, host, guest);
}

describe('one process', () => {
  it('pairs a crowd two by two, lets a watcher in, keeps names as text, and announces its shutdown', async () => {
    const server = await start();
    const crowd = Array.from({ length: 10 }, () => visit(server, 'quick'));
    await soon(() => crowd.filter((page) => page.view()?.phase === 'playing').length).toBe(10);
    const codes = new Set(crowd.map((page) => page.view().code));
    expect(codes.size).toBe(5);
    const watcher = visit(server, [...codes][0]!);
    await soon(watcher.state).toMatchObject({ seat: null, view: { watchers: 1 } });

    const [host] = await pair(server, server, [' <b>Z\u030cofie</b> ', 'a\u202eb']);
    expect(host.view().seats.map(({ name }) => name)).toEqual(['<b>Žofie</b>', '']);

    await server.close();
    await soon(() => [...crowd, watcher].map((page) => page.state().trouble)).toEqual(
      Array(11).fill('shutdown'),
    );
  });

  it('names the versions when a page has another, and the page knows which is older', async () => {
    const server = await start();
    expect(
      await visitor(server).call('POST', '/api/online', { version: 99, room: { new: 'form' } }),
    ).toMatchObject({
      status: 409,
      reason: 'otherVersion',
      version: PROTOCOL_VERSION,
      message: expect.stringContaining(`version 99 of the protocol, and the server ${PROTOCOL_VERSION}`),
    });
    const exchange = colyseusTransport(server.url);
    expect(await exchange.probe()).toBeUndefined();

    const fetched = vi.spyOn(globalThis, 'fetch');
    onTestFinished(() => fetched.mockRestore());
    for (const [version, refusal] of [
      [PROTOCOL_VERSION + 1, 'oldPage'],
      [PROTOCOL_VERSION - 1, 'oldServer'],
    ] as const) {
      fetched.mockImplementation(async () =>
        Response.json({ reason: 'otherVersion', version }, { status: 409 }),
      );
      expect(await exchange.probe()).toBe(refusal);
      await soon(visit(server, 'new').state).toMatchObject({ trouble: refusal });
    }
  });

  it('holds to its origins and limits', async () => {
    const server = await start({
      origins: ['https://example.org'],
      online: { maxRooms: 2, roomsPerMinute: 3 },
    });
    expect(await askSeat(server, 'new', { Origin: 'https://example.com' })).toMatchObject({ status: 403 });
    expect(await askSeat(server, 'x'.repeat(2000))).toMatchObject({ status: 413 });
    expect(await askSeat(server, 'BBBBBB')).toMatchObject({ status: 404, reason: 'noRoom' });
    expect(await visitor(server).call('POST', '/matchmake/create/invited', {})).toMatchObject({
      status: 404,
    });

    const answers = [];
    for (let count = 0; count < 4; count++)
      answers.push(await askSeat(server, 'new', { Origin: 'https://example.org' }));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 503, 429]);
    expect((await askSeat(server, answers[0].seat.room.roomId.toLowerCase())).status).toBe(200);
  });

  it('serves a hall of 100 phones behind one address, and stops that address at 200 rooms', async () => {
    // The phones run in the server's process, and would make it busy on a slow machine.
    const server = await start({ limits: { cpuPercent: 100 } });
    const phones = Array.from({ length: 100 }, () => visitor(server));
    for (const path of ['/api/online', '/api/boards', '/api/boards/classic/entries']) {
      const answers = await Promise.all([...phones, ...phones].map((phone) => phone.call('GET', path)));
      expect(answers.map(({ status }) => status)).toEqual(Array(200).fill(200));
    }
    const answers = await Promise.all(Array.from({ length: 201 }, () => askSeat(server, 'new')));
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(200).fill(200), 429]);
    expect((await askSeat(server, 'quick', from('192.0.2.1'))).status).toBe(200);
  });

  it('gives an address its share back when its room closes', async () => {
    const server = await start({ online: { roomsPerAddress: 1 } });
    const { seat } = await askSeat(server, 'new');
    expect((await askSeat(server, 'new')).status).toBe(429);
    localRoom(seat.room.roomId)!.close('idle');
    expect((await askSeat(server, 'new')).status).toBe(200);
  });

  it('refuses new rooms while it is busy, but still gives seats in those that it has', async () => {
    const work = fakeLoad();
    const server = await start();
    const { seat } = await askSeat(server, 'new');
    work(5, { loop: 0.9, cpu: 0.9 });
    for (const kind of ['new', 'quick']) {
      expect(await askSeat(server, kind)).toMatchObject({ status: 503, reason: 'busy' });
    }
    expect((await askSeat(server, seat.room.roomId)).status).toBe(200);
    work(5, { loop: 0.6, cpu: 0.6 });
    expect((await askSeat(server, 'new')).status).toBe(200);
  });

  it('never limits a player who reconnects, also from another address', async () => {
    const server = await start({ limits: { requestsPerMinute: 2 }, online: { firstTo: 1 } });
    const [host, guest] = await pair(server);
    const { code } = host.view();
    const other = from('192.0.2.1');
    for (let count = 0; count < 2; count++) await askSeat(server, 'BBBBBB', other);
    for (const [room, headers] of [['new'], ['BBBBBB'], [code, other]]) {
      expect((await askSeat(server, room, headers)).status).toBe(429);
    }
    expect((await askSeat(server, code)).status).toBe(200);

    guest.visit.suspend();
    await soon(() => host.view().seats[1]!.presence).toBe('dropped');
    expect((await askSeat(server, code, other)).status).toBe(200);
    guest.visit.resume();
    await playOut([host, guest]);
  });

  it('keeps only the latest 500 unused reservations of a room', async () => {
    const server = await start();
    const { seat } = await askSeat(server, 'new');
    let latest;
    for (let count = 0; count < 500; count++) latest = await matchMaker.joinById(seat.room.roomId);
    await expect(connect(server, seat)).rejects.toThrow('expired');
    await connect(server, latest);
  });

  it('keeps its time when the wall clock is set back', async () => {
    const server = await start();
    const players = await pair(server);
    const { now } = Date;
    const clock = vi.spyOn(Date, 'now');
    onTestFinished(() => clock.mockRestore());
    clock.mockImplementation(() => now() - 3_600_000);
    await playOut(players);

    const { seat } = await askSeat(server, 'new');
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const silent = await connect(server, seat);
    const closed = once(silent.connection.transport.ws, 'close');
    clock.mockImplementation(() => now() - 7_200_000);
    vi.advanceTimersByTime(10_000);
    await closed;
  });

  it('has no rooms with `online: false`, and only then starts beside another server', async () => {
    await start();
    await expect(start()).rejects.toThrow('`online: false`');
    expect(await colyseusTransport((await start({ online: false })).url).probe()).toBe('unreachable');
  });

  it('answers any request with a 4xx and any frame by hanging up, while a match goes on', async () => {
    const server = await spawnServer({ online: { firstTo: 1, maxWatchers: 200 } });
    const players = await pair(server);
    const { code } = players[0].view();

    const bodies = fc.oneof(
      fc.string(),
      fc.json(),
      fc.jsonValue().map((room) => ({ version: PROTOCOL_VERSION, room })),
    );
    for (const body of fc.sample(bodies, { seed: 15, numRuns: 100 })) {
      expect([400, 404, 409, 413]).toContain(
        (await visitor(server).call('POST', '/api/online', body)).status,
      );
    }

    const bytes = fc.array(fc.nat(255), { maxLength: 30 });
    const frames = fc
      .tuple(fc.constantFrom([], [10], [12], [13], [13, 0], [17], [17, 0]), bytes)
      .map((parts) => parts.flat());
    const longString = [0xdb, 0xff, 0xff, 0xff, 0xff];
    const chosen = [
      [13, ...longString],
      [17, ...longString],
      [17, 0, ...Array(5000).fill(32)],
    ];
    for (const [index, frame] of [...chosen, ...fc.sample(frames, { seed: 15, numRuns: 80 })].entries()) {
      const room = await connect(server, (await askSeat(server, code)).seat);
      room.onMessage(0, () => {});
      if (index % 2)
        room.sendBytes(0, Buffer.from(JSON.stringify({ type: 'hello', key: 'w'.repeat(32), name: '' })));
      const closed = once(room.connection.transport.ws, 'close');
      room.connection.send(Uint8Array.from(frame));
      await closed;
    }

    await playOut(players);
    expect(server.output()).not.toContain('"error"');
    expect(await server.stop('SIGTERM')).toBe(0);
  });

  it('goes on answering a match while it verifies a replay of 2 MB', async () => {
    // The test's game has all its moves in a few seconds, which the default speed limit refuses.
    const server = await spawnServer({ limits: { piecesPerSecond: 1e6 } });
    const eva = visitor(server);
    const replay = longGame({ seed: (await eva.seeds())[0] }, 1_990_000);
    const { seat } = await askSeat(server, 'new');
    const room = await connect(server, seat);
    const say = (message: object) => room.sendBytes(0, Buffer.from(JSON.stringify(message)));
    const heardAt: number[] = [];
    room.onMessage(0, () => heardAt.push(performance.now()));
    say({ type: 'hello', key: 'k'.repeat(32), name: '' });
    const pings = setInterval(() => say({ type: 'ping', at: 0 }), 20);
    onTestFinished(() => clearInterval(pings));

    const sentAt = performance.now();
    expect((await eva.send(replay)).status).toBe(201);
    const times = [sentAt, ...heardAt.filter((at) => at > sentAt), performance.now()];
    // A share and not a time, so that it holds on any machine. On the rooms' thread, the check would be nearly all of it.
    const longestSilence = Math.max(...times.slice(1).map((at, index) => at - times[index]!));
    expect(longestSilence / (times.at(-1)! - sentAt)).toBeLessThan(0.5);
  });
});

describe.skipIf(lacks('redis'))('two processes on one Redis', () => {
  let redis: Awaited<ReturnType<typeof startRedis>>;
  beforeAll(async () => (redis = await startRedis()).remove);
  const startTwo = () =>
    Promise.all([0, 1].map(() => spawnServer({ redisUrl: redis.url, online: { firstTo: 1 } })));

  it('share their rooms, play on while Redis is away, and work again when it is back', async () => {
    const both = await startTwo();
    const strangers = both.map((server) => visit(server, 'quick'));
    await soon(() => strangers.map((page) => page.view()?.phase)).toEqual(['playing', 'playing']);
    const friends = await pair(both[0]!, both[1]);
    const { code } = friends[0].view();

    await redis.stop();
    for (const server of both) expect(await askSeat(server, 'quick')).toMatchObject({ status: 503 });
    strangers[0]!.visit.leave();
    friends[0].visit.suspend();
    friends[0].visit.resume();
    await soon(() => friends[0].state().isConnected).toBe(true);
    await playOut(friends);

    await redis.start();
    await soon(async () => (await askSeat(both[1]!, code)).status).toBe(200);
    const later = both.map((server) => visit(server, 'quick'));
    await soon(() => later.map((page) => page.view()?.phase)).toEqual(['playing', 'playing']);

    expect(await both[0]!.stop('SIGTERM')).toBe(0);
    await redis.stop();
    expect(await both[1]!.stop('SIGTERM')).toBe(0);
    await redis.start();
  });

  it.each([
    ['READONLY', async () => ['replicaof', '127.0.0.1', `${await freePort()}`], ['replicaof', 'no', 'one']],
    ['OOM', async () => ['config', 'set', 'maxmemory', '1'], ['config', 'set', 'maxmemory', '0']],
  ])(
    'play on while Redis replies %s, log no address, and then list their rooms again',
    async (reply, fail, mend) => {
      const admin = new Redis(redis.url);
      const run = ([name, ...args]: string[]) => admin.call(name!, ...args);
      onTestFinished(() => run(mend).then(() => admin.disconnect()));
      const both = await startTwo();
      const friends = await pair(both[0]!, both[1]);
      const impatient = visit(both[0]!, 'quick');
      await soon(impatient.view).toBeTruthy();

      await run(await fail());
      for (const server of both) {
        expect(await askSeat(server, 'quick', from('192.0.2.77'))).toMatchObject({ status: 503 });
      }
      impatient.visit.leave();
      friends[0].visit.suspend();
      friends[0].visit.resume();
      await playOut(friends);

      await run(mend);
      await soon(async () => (await askSeat(both[1]!, friends[0].view().code)).status).toBe(200);
      await soon(async () => (await visitor(both[0]!).list()).status).toBe(200);
      const later = both.map((server) => visit(server, 'quick'));
      await soon(() => later.map((page) => page.view()?.phase)).toEqual(['playing', 'playing']);
      for (const server of both) {
        expect(await server.stop('SIGTERM')).toBe(0);
        expect(server.output()).toContain(`Redis replied ${reply}`);
        expect(server.output()).not.toContain('192.0.2.77');
      }
    },
  );

  it('give a page behind a proxy only seats that it can reach', async () => {
    const addressIn = async (server: Server, room = 'new') => {
      const { status, seat } = await askSeat(server, room, from('192.0.2.1'));
      return [status, seat?.room.publicAddress];
    };
    const first = await spawnServer({ redisUrl: redis.url });
    expect(await addressIn(first)).toEqual([200, undefined]);

    const second = await spawnServer({ redisUrl: redis.url, roomsUrl: 'https://site.test/node-2' });
    expect(await addressIn(second)).toEqual([200, 'site.test/node-2/api/online']);
    expect(await addressIn(first)).toEqual([503, undefined]);
    await soon(first.output).toContain('Give each its own ROOMS_URL');
    // A room of the first, asked for at the second.
    expect(await addressIn(second, (await askSeat(first, 'new')).seat.room.roomId)).toEqual([503, undefined]);
  });

  it("tell a dead process's players, who can start again, and spare the other's", async () => {
    const [doomed, survivor] = await startTwo();
    // As behind a load balancer, which sends the later requests to a process that lives.
    let entrance = doomed!;
    const balanced = {
      dial: (...args) => colyseusTransport(entrance.url).dial(...args),
      probe: async () => undefined,
    };
    const host = openPage(balanced, 'new');
    const waiting = openPage(balanced, 'quick');
    await soon(() => host.view() && waiting.view()).toBeTruthy();
    entrance = survivor!;
    const guest = openPage(balanced, host.view().code);
    await soon(() => guest.view()?.phase).toBe('playing');
    const spared = await pair(survivor!);

    await doomed!.stop('SIGKILL');
    await soon(() => [host, guest].map((page) => page.state().trouble)).toEqual(['lost', 'lost']);
    guest.visit.enter({ wish: 'quick', key: guest.key, name: '' });
    await soon(() => [guest, waiting].map((page) => page.view()?.phase)).toEqual(['playing', 'playing']);
    await playOut(spared);
  });
});
