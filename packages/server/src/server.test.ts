import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { PROTOCOL_VERSION } from '@kostky/protocol';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import manifest from '../package.json';
import { startServer, type ServerConfig } from './index.ts';
import { fuzzRoutes } from './testing/fuzz.ts';
import { longGame } from './testing/games.ts';
import { spawnServer, tempFolder } from './testing/process.ts';
import { visitor } from './testing/visitor.ts';

async function start(config?: ServerConfig) {
  const server = await startServer({ port: 0, data: tempFolder(), logLevel: 'silent', ...config });
  onTestFinished(server.close);
  return server;
}

describe('the server', () => {
  it('finishes the request under way on SIGTERM, ends by itself, and has logged JSON and stored no secret', async () => {
    const data = tempFolder();
    const server = await spawnServer({ data });
    const eva = visitor(server);
    const { replay } = await eva.play();
    const headers = { Authorization: `Bearer ${eva.secret}`, Expect: '100-continue' };
    const sending = request(`${server.url}/api/boards/classic/entries`, { method: 'POST', headers });
    await once(sending, 'continue');

    const exitCode = server.stop('SIGTERM');
    await expect
      .poll(() => fetch(`${server.url}/healthz`).catch(() => 'shut'), { timeout: 4000 })
      .toBe('shut');
    const [response] = await once(sending.end(JSON.stringify({ name: 'Eva', replay })), 'response');
    expect([response.resume().statusCode, await exitCode]).toEqual([201, 0]);

    const lines = server.output().trim().split('\n');
    expect(lines.map((line) => JSON.parse(line).msg)).toEqual([
      'created a new database',
      'listening',
      'entry',
      'stopped',
    ]);
    const stored = readdirSync(data).map((file) => readFileSync(join(data, file), 'latin1'));
    expect(stored.join()).toContain(replay);
    expect(stored.join() + server.output()).not.toContain(eva.secret);
  });

  it('goes on answering while it verifies a legal replay of 2 MB', async () => {
    // The test's game has all its moves in a few seconds, which the default speed limit refuses.
    const eva = visitor(await spawnServer({ limits: { piecesPerSecond: 1e6 } }));
    const replay = longGame({ seed: (await eva.seeds())[0] }, 1_999_000);
    const began = performance.now();
    let isDone = false;
    const sending = eva.send(replay).finally(() => (isDone = true));
    let longestWait = 0;
    while (!isDone) {
      const asked = performance.now();
      await eva.call('GET', '/healthz');
      longestWait = Math.max(longestWait, performance.now() - asked);
    }
    // A share of the whole, so that it holds on any machine. On the event loop it would be nearly all.
    expect(longestWait / (performance.now() - began)).toBeLessThan(0.5);
    expect((await sending).status).toBe(201);
  });

  it('survives seeded nonsense over HTTP', async () => {
    await fuzzRoutes(await start({ limits: { entriesPerMinute: 1e6, requestsPerMinute: 1e6 } }));
  });

  it.each([
    [undefined, [200, 200, 429]],
    [0, [200, 429, 429]],
  ])(
    'with proxies: %s gives two visitors behind a local proxy %j, and never limits /healthz',
    async (proxies, expected) => {
      const server = await start({ proxies, limits: { requestsPerMinute: 1 } });
      const from = (address: string) => visitor(server, { headers: { 'X-Forwarded-For': address } });
      const statuses = [];
      for (const address of ['192.0.2.1', '192.0.2.2', '192.0.2.3, 192.0.2.1']) {
        statuses.push((await from(address).list()).status);
      }
      expect(statuses).toEqual(expected);
      expect((await from('192.0.2.1').call('GET', '/healthz')).status).toBe(200);
    },
  );

  it.each([
    ['is chunked', { 'Transfer-Encoding': 'chunked' }],
    [
      'offers HTTP/2, as curl --http2 does',
      { Connection: 'Upgrade, HTTP2-Settings', Upgrade: 'h2c', 'HTTP2-Settings': '' },
    ],
  ])('answers a request that %s', async (_, extra) => {
    const server = await start();
    const eva = visitor(server);
    const headers = { Authorization: `Bearer ${eva.secret}`, ...extra };
    const statuses = [];
    for (const [method, path, body] of [
      ['GET', '/api/boards'],
      ['POST', '/api/boards/classic/entries', { name: 'Eva', replay: (await eva.play()).replay }],
      ['POST', '/api/online', { version: PROTOCOL_VERSION, room: 'new' }],
    ] as const) {
      const [response] = await once(
        request(server.url + path, { method, headers }).end(JSON.stringify(body)),
        'response',
      );
      statuses.push(response.resume().statusCode);
    }
    expect(statuses).toEqual([200, 201, 200]);
  });

  it.each(['/api/boards/classic/entries', '/api/online'])(
    'closes the connection of an upload to %s that stalls',
    async (path) => {
      const { url } = await start();
      vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
      onTestFinished(() => void vi.useRealTimers());
      const socket = connect(Number(new URL(url).port), '127.0.0.1');
      socket.write(
        `POST ${path} HTTP/1.1\r\nHost: a\r\nContent-Length: 500\r\nExpect: 100-continue\r\n\r\n{`,
      );
      await once(socket, 'readable');
      await vi.advanceTimersByTimeAsync(10_000);
      expect(await text(socket)).toMatch(/408 Request Timeout.*"tooSlow"/s);
    },
  );

  it('compresses a static file, and answers 304 until it changes', async () => {
    const site = tempFolder();
    const save = (content: string) => {
      writeFileSync(join(site, 'game.js'), content);
      utimesSync(join(site, 'game.js'), 1, 1);
    };
    save('a'.repeat(5000));
    const { url } = await start({ static: site });
    const get = (headers = {}) => fetch(`${url}/game.js`, { headers });

    const first = await get();
    expect(Object.fromEntries(first.headers)).toMatchObject({
      'content-encoding': 'gzip',
      vary: 'Accept-Encoding',
    });
    expect(await first.text()).toBe('a'.repeat(5000));
    expect((await get({ 'Accept-Encoding': 'identity' })).headers.get('Content-Length')).toBe('5000');
    expect(await (await get({ Range: 'bytes=0-2' })).text()).toBe('aaa');

    const cached = { 'If-None-Match': first.headers.get('ETag') };
    const again = await get(cached);
    expect([again.status, again.headers.get('Cache-Control')]).toEqual([304, 'no-cache']);
    save('b'.repeat(5000));
    expect(await (await get(cached)).text()).toBe('b'.repeat(5000));
  });

  it('has a command that exists before the first build, so that an install can link it', () => {
    const file = manifest.bin['kostky-server'];
    expect(file).not.toContain('dist');
    expect(readFileSync(join(import.meta.dirname, '..', file), 'utf8')).toMatch(/^#!.*'.\/dist\/bin.js'/s);
  });

  it('serves a folder, but not its hidden files, what lies beside it, or the database', async () => {
    const folder = tempFolder();
    const site = join(folder, 'site');
    mkdirSync(join(site, 'game'), { recursive: true });
    for (const file of ['site/game/index.html', 'site/.env', 'beside'])
      writeFileSync(join(folder, file), file);
    const { url } = await start({ static: site });

    const page = await fetch(`${url}/game?board=daily`);
    expect([page.url, await page.text()]).toEqual([`${url}/game/?board=daily`, 'site/game/index.html']);
    for (const path of ['/game/%23K1.a%26assisted', '/game%23K1.a&assisted']) {
      const { headers } = await fetch(url + path, { redirect: 'manual' });
      expect(new URL(headers.get('location')!, url + path).href).toBe(`${url}/game/#K1.a&assisted`);
    }
    for (const path of ['/none/%23K1.a', '/.env', '/%2eenv', '/..%2fbeside', '/game/%00', '/nothing']) {
      expect((await fetch(url + path)).status, path).toBe(404);
    }
    await expect(start({ static: folder, data: join(folder, 'data') })).rejects.toThrow('Put "data" outside');
    await expect(start({ static: join(folder, 'gone') })).rejects.toThrow('must be a folder');
  });

  it('answers 413 to a large body, whether or not it states its length', async () => {
    const { url } = await start({ limits: { bodyBytes: 1000 } });
    const large = 'x'.repeat(50_000);
    for (const body of [large, new Blob([large]).stream()]) {
      const init = { method: 'POST', body, duplex: 'half' };
      expect((await fetch(`${url}/api/boards/classic/entries`, init)).status).toBe(413);
    }
  });

  it('says so if its port is taken', async () => {
    const port = Number(new URL((await start()).url).port);
    await expect(start({ port })).rejects.toThrow(/already in use.*another --port/);
  });
});
