import { Redis } from 'ioredis';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { freePort, lacks, spawnServer, startRedis } from '../testing/process.ts';
import { startProxy } from '../testing/proxy.ts';
import { visitor } from '../testing/visitor.ts';
import { openPage } from './testing/page.ts';
import {
  askSeat,
  newSecret,
  openAt,
  pair,
  playOut,
  soon,
  transportTo,
  untilPhase,
  type Server,
} from './testing/real-server.ts';

const from = (address: string) => ({ headers: { 'X-Forwarded-For': address } });

describe.skipIf(lacks('redis'))('two processes on one Redis', () => {
  let redis: Awaited<ReturnType<typeof startRedis>>;
  beforeAll(async () => (redis = await startRedis()).remove);
  const startTwo = () =>
    Promise.all([0, 1].map(() => spawnServer({ redisUrl: redis.url, online: { firstTo: 1 } })));

  it('share their rooms, play on while Redis is away, and work again when it is back', async () => {
    const both = await startTwo();
    const strangers = both.map((server) => openAt(server, 'quick'));
    await soon(() => strangers.map((page) => page.view()?.phase)).toEqual(['playing', 'playing']);
    const friends = await pair(both[0]!, both[1]);
    const { code } = friends[0].view();

    await redis.stop();
    for (const server of both) expect(await askSeat(server, 'quick')).toMatchObject({ status: 503 });
    strangers[0]!.client.leave();
    friends[0].client.suspend();
    friends[0].client.resume();
    await soon(() => friends[0].state().isConnected).toBe(true);
    await playOut(friends);

    await redis.start();
    await soon(async () => (await askSeat(both[1]!, code)).status).toBe(200);
    const later = both.map((server) => openAt(server, 'quick'));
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
      const impatient = openAt(both[0]!, 'quick');
      await soon(impatient.state).toMatchObject({ isConnected: true });

      await run(await fail());
      for (const server of both) {
        expect(await askSeat(server, 'quick', from('192.0.2.77'))).toMatchObject({ status: 503 });
      }
      impatient.client.leave();
      friends[0].client.suspend();
      friends[0].client.resume();
      await playOut(friends);

      await run(mend);
      await soon(async () => (await askSeat(both[1]!, friends[0].view().code)).status).toBe(200);
      await soon(async () => (await visitor(both[0]!).list()).status).toBe(200);
      const later = both.map((server) => openAt(server, 'quick'));
      await soon(() => later.map((page) => page.view()?.phase)).toEqual(['playing', 'playing']);
      for (const server of both) {
        expect(await server.stop('SIGTERM')).toBe(0);
        expect(server.output()).toContain(`Redis replied ${reply}`);
        expect(server.output()).not.toContain('192.0.2.77');
      }
    },
  );

  async function openGroup(server: Server) {
    const host = openAt(server, 'group');
    await soon(host.view).toBeTruthy();
    const askAt = async (other: Server) =>
      (await askSeat(other, host.view().code, { secret: host.secret })).status;
    return { host, askAt };
  }

  it('list their rooms again when Redis has lost its keys, with no break in the connection', async () => {
    const [first, second] = await startTwo();
    const { askAt } = await openGroup(first!);
    const admin = new Redis(redis.url);
    await admin.flushall().finally(() => admin.disconnect());
    await soon(() => askAt(second!)).toBe(200);
  });

  it('call no room closed while its process may still be reconnecting to Redis', async () => {
    const [slow, quick] = await startTwo();
    const { askAt } = await openGroup(slow!);
    process.kill(slow!.pid, 'SIGSTOP');
    await redis.stop();
    await redis.start();
    await soon(async () => (await visitor(quick!).list()).status).toBe(200);
    expect(await askAt(quick!)).toBe(503);
    process.kill(slow!.pid, 'SIGCONT');
    await soon(() => askAt(quick!)).toBe(200);
    await soon(async () => (await askSeat(quick!, 'BBBBBB')).status).toBe(404);
  });

  it('let a player return while the connections to Redis are frozen, and replace those', async () => {
    const { url, freeze } = await startProxy(redis.url);
    const [frozen, other] = await Promise.all([url, redis.url].map((redisUrl) => spawnServer({ redisUrl })));
    const { askAt } = await openGroup(frozen!);
    void freeze();
    expect(await askAt(frozen!)).toBe(200);
    await soon(async () => (await askSeat(frozen!, 'quick')).status).toBe(200);
    await soon(() => askAt(other!)).toBe(200);
  });

  it('are no concern of another site, which has a database of its own there', async () => {
    const sites = await Promise.all([1, 2].map((db) => spawnServer({ redisUrl: `${redis.url}/${db}` })));
    for (const site of sites) expect((await askSeat(site, 'new', from('192.0.2.1'))).status).toBe(200);
  });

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

  it('fill one large room from both', async () => {
    const both = await startTwo();
    const host = openAt(both[0]!, 'group', { role: 'presenter' });
    await soon(host.view).toBeTruthy();
    const players = Array.from({ length: 12 }, (_, index) => openAt(both[index % 2]!, host.view().code));
    const stream = openAt(both[1]!, host.state().streamKey!);
    await soon(() => host.view().seats).toHaveLength(13);
    host.send({ type: 'start' });
    for (const page of players.slice(1)) page.throwAway(100);
    await untilPhase([host, stream, ...players], 'over');
    expect(stream.view().result!.standings[0]!.seat).toBe(players[0]!.state().seat);
  });

  it("tell a dead process's players, who can start again, and spare the other's", async () => {
    const [doomed, survivor] = await startTwo();
    // As behind a load balancer, which sends the later requests to a process that lives.
    let entrance = doomed!;
    const balanced = (secret = newSecret()) => ({
      connect: (...args) => transportTo(entrance, secret).connect(...args),
      probe: async () => undefined,
    });
    const host = openPage(balanced(), 'new');
    const waiting = openPage(balanced(), 'quick');
    await soon(() => host.view() && waiting.state().isConnected).toBeTruthy();
    entrance = survivor!;
    const guest = openPage(balanced(), host.view().code);
    await soon(() => guest.view()?.phase).toBe('playing');
    const spared = await pair(survivor!);

    await doomed!.stop('SIGKILL');
    await soon(() => [host, guest].map((page) => page.state().trouble)).toEqual(['lost', 'lost']);
    guest.client.enter({ room: 'quick' });
    guest.client.setReady(true);
    await soon(() => [guest, waiting].map((page) => page.view()?.phase)).toEqual(['playing', 'playing']);
    await playOut(spared);
  });
});
