// The rooms behind real sockets.
import { once } from 'node:events';
import { matchMaker, Protocol } from '@colyseus/core';
import { PROTOCOL_VERSION } from '@kostky/protocol';
import { Client } from 'colyseus.js';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { socketUrl } from '../../../react/src/features/online/client/colyseus-socket.ts';
import { longGame } from '../testing/games.ts';
import { fakeLoad } from '../testing/load.ts';
import { spawnServer } from '../testing/process.ts';
import { visitor } from '../testing/visitor.ts';
import type { Carrier } from './colyseus/colyseus-room.ts';
import {
  askSeat,
  newSecret,
  openAt,
  pair,
  playOut,
  soon,
  start,
  transportTo,
  untilPhase,
  type Server,
} from './testing/real-server.ts';

const from = (address: string) => ({ headers: { 'X-Forwarded-For': address } });
const connect = (server: Server, seat) => new Client(`${server.url}/api/online`).consumeSeatReservation(seat);
const carrierOf = (seat) => matchMaker.getLocalRoomById(seat.room.roomId) as Carrier;

describe('one process', () => {
  it('pairs a crowd two by two, lets a watcher in, keeps names as text, and announces its shutdown', async () => {
    const server = await start();
    const crowd = Array.from({ length: 10 }, () => openAt(server, 'quick'));
    await untilPhase(crowd, 'playing');
    const codes = new Set(crowd.map((page) => page.view().code));
    expect(codes.size).toBe(5);
    const watcher = openAt(server, [...codes][0]!);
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
    const transport = transportTo(server);
    expect(await transport.probe()).toBeUndefined();

    const fetched = vi.spyOn(globalThis, 'fetch');
    onTestFinished(() => fetched.mockRestore());
    for (const [version, refusal] of [
      [PROTOCOL_VERSION + 1, 'oldPage'],
      [PROTOCOL_VERSION - 1, 'oldServer'],
    ] as const) {
      fetched.mockImplementation(async () =>
        Response.json({ reason: 'otherVersion', version }, { status: 409 }),
      );
      expect(await transport.probe()).toBe(refusal);
      await soon(openAt(server, 'new').state).toMatchObject({ trouble: refusal });
    }
  });

  it('holds to its origins and limits', async () => {
    const server = await start({
      origins: ['https://example.org'],
      online: { maxRooms: 2, roomsPerMinute: 3 },
    });
    expect(await askSeat(server, 'new', { headers: { Origin: 'https://example.com' } })).toMatchObject({
      status: 403,
    });
    expect(await askSeat(server, 'x'.repeat(3000))).toMatchObject({ status: 413 });
    expect(await askSeat(server, 'BBBBBB')).toMatchObject({ status: 404, reason: 'noRoom' });
    expect(await askSeat(server, 'new', { secret: '' })).toMatchObject({ status: 401 });
    for (const path of ['create/room', 'joinOrCreate/queue', 'joinById/x', 'reconnect/x']) {
      expect(await visitor(server).call('POST', `/matchmake/${path}`, {})).toMatchObject({
        status: 404,
        reason: 'notFound',
      });
    }

    const answers = [];
    for (let count = 0; count < 4; count++)
      answers.push(await askSeat(server, 'new', { headers: { Origin: 'https://example.org' } }));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 503, 429]);
    expect((await askSeat(server, carrierOf(answers[0].seat).code!.toLowerCase())).status).toBe(200);
  });

  it('serves a hall of 100 phones behind one address, and stops that address at 200 rooms', async () => {
    const server = await start();
    const phones = Array.from({ length: 100 }, () => visitor(server));
    for (const path of ['/api/online', '/api/boards', '/api/boards/classic/entries']) {
      const answers = await Promise.all([...phones, ...phones].map((phone) => phone.call('GET', path)));
      expect(answers.map(({ status }) => status)).toEqual(Array(200).fill(200));
    }
    const answers = await Promise.all(Array.from({ length: 201 }, () => askSeat(server, 'new')));
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(200).fill(200), 429]);
    expect((await askSeat(server, 'quick', from('192.0.2.1'))).status).toBe(200);
  });

  it('seats a hall of 100 behind one address in one room, with the default limits', async () => {
    const server = await start({ limits: { cpuPercent: 75 } });
    const host = openAt(server, 'group', { role: 'presenter' });
    await soon(host.view).toBeTruthy();
    const request = { version: PROTOCOL_VERSION, room: host.view().code, name: 'Eva' };
    await Promise.all(
      Array.from({ length: 100 }, async () => {
        const { seat } = await visitor(server).call('POST', '/api/online', request);
        (await connect(server, seat)).onMessage(0, () => {});
      }),
    );
    host.send({ type: 'start' });
    await soon(() => Object.keys(host.view().entrants)).toHaveLength(100);
    expect(new Set(host.view().seats.map(({ name }) => name)).size).toBe(101);
  });

  it('gives an address its share back when its room closes', async () => {
    const server = await start({ online: { roomsPerAddress: 1 } });
    const { seat } = await askSeat(server, 'new');
    expect((await askSeat(server, 'new')).status).toBe(429);
    carrierOf(seat).close('idle');
    expect((await askSeat(server, 'new')).status).toBe(200);
  });

  it('refuses new rooms while it is busy, but still gives seats in those that it has', async () => {
    const work = fakeLoad();
    const server = await start({ limits: { cpuPercent: 75 } });
    const { seat } = await askSeat(server, 'new');
    work(5, { loop: 0.9, cpu: 0.9 });
    for (const kind of ['new', 'group', 'quick']) {
      expect(await askSeat(server, kind)).toMatchObject({ status: 503, reason: 'busy' });
    }
    expect((await askSeat(server, carrierOf(seat).code)).status).toBe(200);
    work(5, { loop: 0.6, cpu: 0.6 });
    expect((await askSeat(server, 'new')).status).toBe(200);
  });

  it('never limits a player who reconnects, also from another address', async () => {
    const server = await start({ limits: { requestsPerMinute: 2 }, online: { firstTo: 1 } });
    const [host, guest] = await pair(server);
    const { code } = host.view();
    const other = from('192.0.2.1');
    for (let count = 0; count < 2; count++) await askSeat(server, 'BBBBBB', other);
    for (const [room, caller] of [['new'], ['BBBBBB'], [code], [code, other]]) {
      expect((await askSeat(server, room, caller)).status).toBe(429);
    }
    expect((await askSeat(server, code, { ...other, secret: guest.secret })).status).toBe(200);

    guest.client.suspend();
    await soon(() => host.view().seats[1]!.presence).toBe('dropped');
    guest.client.resume();
    await playOut([host, guest]);
  });

  it('limits guessing by player and by address, but counts one closed room once, and lets a player return', async () => {
    const server = await start();
    const [host] = await pair(server);
    const { code } = host.view();
    const wrong = (count: number) => `BBBB${'BCDFGHJKMN'[Math.floor(count / 10)]}${'BCDFGHJKMN'[count % 10]}`;
    const statusOf = async (...asked) => (await askSeat(server, ...asked)).status;

    for (let phone = 0; phone < 100; phone++) expect(await statusOf(wrong(0))).toBe(404);
    const secret = newSecret();
    for (let count = 0; count < 10; count++) expect(await statusOf(wrong(count), { secret })).toBe(404);
    expect([await statusOf(code, { secret }), await statusOf(code)]).toEqual([429, 200]);
    for (let count = 10; count < 60; count++) expect(await statusOf(wrong(count))).toBe(404);
    expect(await statusOf(code)).toBe(429);
    expect([await statusOf(code, { secret: host.secret }), await statusOf(code, from('192.0.2.1'))]).toEqual([
      200, 200,
    ]);
  });

  it("puts neither a credential nor the code into a socket's URL, and tells a stream no code", async () => {
    const server = await start();
    const host = openAt(server, 'group', { role: 'presenter' });
    await soon(host.view).toBeTruthy();
    const { code, streamKey } = host.state();
    const answer = await askSeat(server, streamKey, { secret: host.secret });
    const { seat, version } = answer;
    expect(JSON.stringify({ seat, version })).not.toMatch(new RegExp(`${code}|${host.secret}`));
    expect(socketUrl(`${server.url}/api/online`, seat)).toMatch(
      /\/api\/online\/[\w-]+\/[\da-f]{32}\?sessionId=[\w-]{9}$/,
    );

    const room = await connect(server, seat);
    const frames: string[] = [];
    room.onMessage(0, (bytes) => frames.push(Buffer.from(bytes).toString()));
    for (const strength of [1, 1]) host.send({ type: 'addBot', strength });
    host.send({ type: 'start' });
    await soon(() => frames.join()).toContain('"games"');
    expect(frames.join()).not.toContain(code);
  });

  it("seats a player whose browser also sends the site's Basic password", async () => {
    const server = await start();
    const host = openAt(server, 'group');
    await soon(host.view).toBeTruthy();
    const basic = { Authorization: `Basic ${btoa('site:password')}` };
    const headers = { ...basic, 'Kostky-Authorization': `Bearer ${newSecret()}` };
    const { seat } = await askSeat(server, host.view().code, { headers });
    const socket = new WebSocket(socketUrl(`${server.url}/api/online`, seat), { headers: basic });
    await once(socket, 'message');
    socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
    await soon(() => host.view().seats).toHaveLength(2);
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
    // It never confirms that it has joined.
    const silent = new WebSocket(socketUrl(`${server.url}/api/online`, seat));
    await once(silent, 'message');
    const closed = once(silent, 'close');
    clock.mockImplementation(() => now() - 7_200_000);
    vi.advanceTimersByTime(10_000);
    await closed;
  });

  it('ends only the room that has a fault, also one that is met again while the room closes', async () => {
    const server = await start();
    const spared = await pair(server);
    const host = openAt(server, 'group');
    await soon(host.view).toBeTruthy();
    const { endpoint } = carrierOf((await askSeat(server, host.view().code)).seat);
    vi.spyOn(endpoint.outbox, 'flush').mockImplementation(() => {
      throw new Error('a fault');
    });
    await soon(host.state).toMatchObject({ trouble: 'failed' });
    await playOut(spared);
  });

  it('has no rooms with `online: false`, and only then starts beside another server', async () => {
    await start();
    await expect(start()).rejects.toThrow('`online: false`');
    expect(await transportTo(await start({ online: false })).probe()).toBe('unreachable');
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
    for (const frame of [...chosen, ...fc.sample(frames, { seed: 15, numRuns: 80 })]) {
      const room = await connect(server, (await askSeat(server, code)).seat);
      room.onMessage(0, () => {});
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
