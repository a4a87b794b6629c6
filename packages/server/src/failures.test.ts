import { beforeAll, describe, expect, it } from 'vitest';
import { mountHandler, withPostgres, type Storage } from './testing/databases.ts';
import { playGame } from './testing/games.ts';
import { lacks, spawnServer, startRedis, tempFolder } from './testing/process.ts';
import { visitor } from './testing/visitor.ts';

const SOON = { timeout: 30_000, interval: 100 };

/** Kills the server in the middle of a burst of entries. */
async function keepsEntriesThroughKill(storage: Storage) {
  const server = await spawnServer(storage);
  const eva = visitor(server);
  const [spare, ...seeds] = [...(await eva.seeds()), ...(await eva.seeds())];
  const accepted = new Map<string, string>();
  await Promise.allSettled(
    seeds
      .map((seed) => playGame({ seed }).replay)
      .map(async (replay) => {
        accepted.set((await eva.send(replay)).entry.id, replay);
        if (accepted.size === 5) await server.stop('SIGKILL');
      }),
  );
  expect(accepted.size).toBeGreaterThanOrEqual(5);

  const again = visitor(await spawnServer(storage), eva);
  for (const [id, replay] of accepted)
    expect((await again.call('GET', `/api/entries/${id}/replay`)).replay).toBe(replay);
  expect((await again.list()).own.rank).toBe(1);
  expect((await again.send(playGame({ seed: spare }).replay)).status).toBe(201);
}

describe('on SQLite', () => {
  it('an entry that got its 201 survives kill -9, and so does a seed', () =>
    keepsEntriesThroughKill({ data: tempFolder() }));
});

describe.skipIf(lacks('postgres'))('on PostgreSQL', () => {
  const postgres = withPostgres();

  it('an entry that got its 201 survives kill -9, and so does a seed', async () =>
    keepsEntriesThroughKill(await postgres.empty()));

  it('requests get 503 while the database is away, and then work', async () => {
    const storage = await postgres.empty();
    const eva = visitor(await spawnServer(storage));
    const { replay } = await eva.play();
    const unconnected = visitor(mountHandler(storage));

    await Promise.all([postgres.stop(), ...Array.from({ length: 20 }, () => eva.list())]);
    for (const answer of [
      await eva.send(replay),
      await eva.call('GET', '/healthz'),
      await unconnected.list(),
    ]) {
      expect(answer).toMatchObject({ status: 503, reason: 'unavailable' });
    }
    await expect(spawnServer(storage)).rejects.toThrow('the database at DATABASE_URL cannot be opened');

    await postgres.start();
    expect((await eva.send(replay)).status).toBe(201);
    expect((await unconnected.list()).entries).toHaveLength(1);
  });

  describe.skipIf(lacks('redis'))('two processes on one Redis', () => {
    let redis: Awaited<ReturnType<typeof startRedis>>;
    beforeAll(async () => (redis = await startRedis()).remove);

    async function startTwo() {
      const config = { ...(await postgres.empty()), redisUrl: redis.url };
      const [first, second] = await Promise.all([spawnServer(config), spawnServer(config)]);
      const eva = visitor(first);
      return [eva, visitor(second, eva)] as const;
    }

    it('start at once on an empty database, and share seeds, entries and limits', async () => {
      const both = await startTwo();
      const { replay } = await both[0].play();
      const answers = await Promise.all(
        Array.from({ length: 40 }, (_, index) => both[index % 2]!.send(replay)),
      );
      expect(answers.map(({ status }) => status).sort()).toEqual([
        ...Array(29).fill(200),
        201,
        ...Array(10).fill(429),
      ]);
      expect((await both[1].list()).entries).toHaveLength(1);
    });

    it('give 503 while Redis is away, and then work', async () => {
      const both = await startTwo();
      await redis.stop();
      for (const eva of both) expect(await eva.list()).toMatchObject({ status: 503, reason: 'unavailable' });
      await redis.start();
      for (const eva of both) await expect.poll(async () => (await eva.list()).status, SOON).toBe(200);
      expect((await both[1].send((await both[0].play()).replay)).status).toBe(201);
    });
  });
});
