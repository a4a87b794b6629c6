import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { Client } from 'pg';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { startServer } from '../index.ts';
import { mountHandler, withPostgres } from '../testing/databases.ts';
import { lacks, spawnServer, tempFolder } from '../testing/process.ts';
import selfSigned from '../testing/self-signed.json';
import { visitor } from '../testing/visitor.ts';

const start = async (databaseUrl: string) =>
  (await startServer({ databaseUrl, port: 0, online: false, logLevel: 'silent' })).close();

/** Stands in front of PostgreSQL. After `freeze`, its open connections neither answer nor close. */
async function startProxy(databaseUrl: string, unwrap = async (socket: Socket) => socket) {
  const url = new URL(databaseUrl);
  const port = Number(url.port);
  const pairs: [Socket, Socket][] = [];
  const proxy = createServer({ allowHalfOpen: true }, async (socket) => {
    const client = (await unwrap(socket)).on('error', () => {});
    const server = connect(port, '127.0.0.1').on('error', () => {});
    pairs.push([client, server]);
    client.pipe(server).pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    proxy.close();
    for (const socket of pairs.flat()) socket.destroy();
  });
  url.port = `${(proxy.address() as AddressInfo).port}`;

  /** Resolves when a query has been swallowed. */
  const freeze = () =>
    Promise.race(pairs.map(([client, server]) => (server.unpipe(), once(client.unpipe().resume(), 'data'))));
  return { databaseUrl: url.href, freeze };
}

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
    const { databaseUrl, freeze } = await startProxy(await emptyUrl());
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

  it('SIGTERM ends a server whose connections are frozen, busy or idle', async () => {
    const { databaseUrl, freeze } = await startProxy(await emptyUrl());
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
    const { databaseUrl } = await startProxy(await emptyUrl(), async (socket) => {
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
