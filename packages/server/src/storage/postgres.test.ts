import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { Client } from 'pg';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { startServer } from '../index.ts';
import { mountHandler, withPostgres } from '../testing/databases.ts';
import { lacks, spawnServer, tempFolder } from '../testing/process.ts';
import { startProxy } from '../testing/proxy.ts';
import selfSigned from '../testing/self-signed.json';
import { visitor } from '../testing/visitor.ts';

const start = async (databaseUrl: string) =>
  (await startServer({ databaseUrl, port: 0, online: false, logLevel: 'silent' })).close();

it.each(['kostky:pa#ss@127.0.0.1:1/db', '127.0.0.1:1#ss@127.0.0.1:1/db', 'kostky:pa/ss@127.0.0.1:1/db'])(
  'the password in postgres://%s gets a message that says how to write it',
  async (rest) => {
    const { message } = await start(`postgres://${rest}`).catch((error) => error);
    expect(message).toContain('write # as %23, / as %2F');
    expect(message).not.toContain('ss@');
  },
);

describe.skipIf(lacks('postgres'))('PostgreSQL', () => {
  const postgres = withPostgres();
  const emptyUrl = async () => (await postgres.empty()).databaseUrl!;

  async function runSql(url: string, statement: string) {
    const client = new Client(url);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  }

  it('a frozen connection is replaced', async () => {
    const { url: databaseUrl, freeze } = await startProxy(await emptyUrl());
    const eva = visitor(mountHandler({ databaseUrl }));
    const { replay } = await eva.play();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());

    const swallowed = freeze();
    const sending = eva.send(replay);
    await swallowed;
    vi.advanceTimersByTime(10_000);
    expect((await sending).status).toBe(503);
    expect((await eva.send(replay)).status).toBe(201);
  });

  /** Holds a lock on the table of players, as a restore would. */
  async function lockPlayers(url: string) {
    const client = new Client(url);
    await client.connect();
    onTestFinished(() => client.end());
    await client.query('begin; lock table kostky_players in exclusive mode');
    const waiting = async () => (await client.query('select pid from pg_locks where not granted')).rows;
    const untilWaiting = (count: number) => expect.poll(waiting, { timeout: 10_000 }).toHaveLength(count);
    return { client, waiting, untilWaiting };
  }

  it('a query that is given up does not keep its connection to PostgreSQL', async () => {
    const databaseUrl = await emptyUrl();
    const eva = visitor(mountHandler({ databaseUrl }));
    await eva.list();
    const { waiting, untilWaiting } = await lockPlayers(databaseUrl);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());

    const naming = eva.call('POST', '/api/players/me', { name: 'Eva' });
    while (!(await waiting()).length);
    vi.advanceTimersByTime(10_000);
    vi.useRealTimers();
    expect((await naming).status).toBe(503);
    await untilWaiting(0);
  });

  it('a connection that is ended inside a transaction fails only its own request', async () => {
    const databaseUrl = await emptyUrl();
    const eva = visitor(await spawnServer({ databaseUrl }));
    const { client, untilWaiting } = await lockPlayers(databaseUrl);
    const naming = eva.call('POST', '/api/players/me', { name: 'Eva' });
    await untilWaiting(1);
    await client.query('select pg_terminate_backend(pid) from pg_locks where not granted');
    expect((await naming).status).toBe(503);
    await client.query('commit');
    expect((await eva.call('GET', '/api/players/me')).name).toBe('');
    expect((await eva.call('POST', '/api/players/me', { name: 'Eva' })).name).toBe('Eva');
  });

  it("a change sees the one before it, whatever the database's default isolation", async () => {
    const databaseUrl = `${await emptyUrl()}%20-c%20default_transaction_isolation%3Dserializable`;
    const eva = visitor(mountHandler({ databaseUrl }));
    await eva.list();
    const { client, untilWaiting } = await lockPlayers(databaseUrl);
    const answers = ['Eva', 'Iva'].map((name) => eva.call('POST', '/api/players/me', { name }));
    await untilWaiting(2);
    await client.query('commit');
    expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([200, 200]);
  });

  it('SIGTERM ends a server whose connections are frozen, busy or idle', async () => {
    const { url: databaseUrl, freeze } = await startProxy(await emptyUrl());
    const server = await spawnServer({ databaseUrl });
    await Promise.all([1, 2, 3].map(() => visitor(server).list()));
    const swallowed = freeze();
    const request = new AbortController();
    fetch(`${server.url}/healthz`, request).catch(() => {});
    await swallowed;
    request.abort();
    expect(await server.stop('SIGTERM')).toBe(0);
  });

  it('the health check fails while entries cannot be written, and recovers by itself', async () => {
    const databaseUrl = await emptyUrl();
    const eva = visitor(mountHandler({ databaseUrl }));
    const { replay } = await eva.play();
    const eachTable = (clause) =>
      runSql(databaseUrl, `alter table kostky_entries ${clause}; alter table kostky_settings ${clause}`);
    await eachTable('add constraint refuse check (false) not valid');
    expect([(await eva.send(replay)).status, (await eva.call('GET', '/healthz')).status]).toEqual([503, 503]);
    await eachTable('drop constraint refuse');
    expect((await eva.call('GET', '/healthz')).status).toBe(200);
  });

  it('a database in LATIN1 stops the start', async () => {
    const url = new URL(await emptyUrl());
    await runSql(url.href, `create database latin encoding 'LATIN1' template template0`);
    await expect(start(new URL('/latin', url).href)).rejects.toThrow(/encoding LATIN1 .* --encoding=UTF8/);
  });

  it('a self-signed certificate stops the start, and both fixes in the message work', async () => {
    const { cert, key } = selfSigned;
    const { url: databaseUrl } = await startProxy(await emptyUrl(), async (socket) => {
      // The client asks for TLS, and "S" agrees.
      await once(socket, 'data');
      socket.write('S');
      return new TLSSocket(socket, { isServer: true, cert, key });
    });
    const file = join(tempFolder(), 'server.crt');
    writeFileSync(file, cert);

    await expect(start(`${databaseUrl}&sslmode=require`)).rejects.toThrow(
      /not trusted .* sslrootcert=.* sslmode=no-verify/,
    );
    await start(`${databaseUrl}&sslmode=require&sslrootcert=${encodeURIComponent(file)}`);
    await start(`${databaseUrl}&sslmode=no-verify`);
  });
});
