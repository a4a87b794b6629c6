import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { resolveConfig } from '../config.ts';
import { createLogger } from '../log.ts';
import { openServices } from '../services.ts';
import { mountHandler, onEachDatabase, withPostgres } from '../testing/databases.ts';
import { OWNER_TOKEN, ownerOf, signToken, TOKEN_SECRET } from '../testing/people.ts';
import { lacks } from '../testing/process.ts';
import { visitor } from '../testing/visitor.ts';
import { createFeed } from './feed.ts';

const ids = (items) => items.map(({ id }) => id);

onEachDatabase((empty) => {
  it('gives each entry once with its user, as onEntry hears it, also after the last was deleted', async () => {
    const onEntry = vi
      .fn()
      .mockRejectedValueOnce(new Error('broken'))
      .mockReturnValueOnce(new Promise(() => {}));
    const server = mountHandler({
      ...(await empty()),
      ownerToken: OWNER_TOKEN,
      tokenSecret: TOKEN_SECRET,
      onEntry,
    });
    const owner = ownerOf(server);
    const [eva, jan] = ['eva', 'user:jan'].map((id) => visitor(server, { secret: signToken(id) }));
    const { replay } = await eva.play();
    expect(
      (await Promise.all([eva.send(replay), eva.send(replay)])).map(({ status }) => status).sort(),
    ).toEqual([200, 201]);
    await jan.enter({ name: 'Jan' });

    const { items, next } = await owner.get('feed');
    expect(items).toMatchObject([
      { type: 'entry', user: 'eva', board: 'classic' },
      { user: 'user:jan', name: 'Jan' },
    ]);
    expect(onEntry.mock.calls.flat()).toEqual(items);
    expect(await owner.get(`feed?after=${next}`)).toMatchObject({ items: [], next });

    await jan.call('DELETE', '/api/players/me');
    const { entry } = await eva.enter();
    expect(ids((await owner.get(`feed?after=${next}`)).items)).toEqual([entry.id]);
    expect(JSON.stringify(await owner.get('feed'))).not.toContain('Jan');
    expect((await owner.get('feed?after=x')).reason).toBe('badQuery');
  });

  it('misses nothing while two processes write', async () => {
    const config = {
      ...(await empty()),
      ownerToken: OWNER_TOKEN,
      limits: { playerRequestsPerMinute: 10_000, cpuPercent: 100 },
    };
    const servers = [mountHandler(config), mountHandler(config)];
    const players = Array.from({ length: 40 }, (_, index) => visitor(servers[index % 2]!));
    const sending = Promise.all(players.map(async (player) => (await player.enter()).entry.id));
    const read: string[] = [];
    for (let after = 0, tries = 0; read.length < 40 && tries < 5000; tries++) {
      const { items, next } = await ownerOf(servers[0]!).get(`feed?after=${after}&limit=7`);
      read.push(...ids(items));
      after = next;
    }
    expect(read.sort()).toEqual((await sending).sort());
  });
});

describe.skipIf(lacks('postgres'))('on PostgreSQL alone', () => {
  const postgres = withPostgres();

  it('a reader waits for an earlier position that is not committed yet', async () => {
    const settings = resolveConfig(await postgres.empty());
    const log = createLogger('silent');
    const { database, close } = await openServices(settings, log);
    onTestFinished(close);
    const feed = createFeed(
      database,
      { entry: async (_, all) => all.map((id) => ({ id }) as never) },
      settings,
      log,
    );

    let commit: (() => void) | undefined;
    const slow = feed.change('slow', async (_, append) => {
      await append('entry', 'first');
      await new Promise<void>((resolve) => (commit = resolve));
    });
    await vi.waitUntil(() => commit, 5000);
    await feed.change('quick', (_, append) => append('entry', 'second'));
    const reading = feed.read(0, 10);
    const waiting = database.db
      .selectFrom('pg_locks' as never)
      .selectAll()
      .where('granted' as never, '=', false as never);
    await vi.waitUntil(() => waiting.executeTakeFirst(), 5000);
    commit!();
    await slow;
    expect(ids((await reading).items)).toEqual(['first', 'second']);
  });
});
