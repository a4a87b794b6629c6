import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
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
    expect(lines.map((line) => JSON.parse(line).msg)).toEqual(['listening', 'entry', 'stopped']);
    const stored = readdirSync(data).map((file) => readFileSync(join(data, file), 'latin1'));
    expect(stored.join()).toContain(replay);
    expect(stored.join() + server.output()).not.toContain(eva.secret);
  });

  it('goes on answering while it verifies a legal replay of 2 MB', async () => {
    const eva = visitor(await spawnServer({ limits: { requestsPerMinute: 1e6 } }));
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

  it('ignores a forwarded address unless a proxy is declared, and never limits /healthz', async () => {
    const server = await start({ limits: { requestsPerMinute: 1 } });
    const from = (address: string) => visitor(server, { headers: { 'X-Forwarded-For': address } });
    expect([(await from('192.0.2.1').list()).status, (await from('192.0.2.2').list()).status]).toEqual([
      200, 429,
    ]);
    expect((await from('192.0.2.1').call('GET', '/healthz')).status).toBe(200);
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
    for (const path of ['/.env', '/%2eenv', '/..%2fbeside', '/game/%00', '/nothing']) {
      expect((await fetch(url + path)).status, path).toBe(404);
    }
    await expect(start({ static: folder, data: join(folder, 'data') })).rejects.toThrow('Put "data" outside');
    await expect(start({ static: join(folder, 'gone') })).rejects.toThrow('must be a folder');
  });

  it('answers 413 to a large body, whether or not it states its length', async () => {
    const { url } = await start({ limits: { bodyBytes: 1000 } });
    const text = 'x'.repeat(50_000);
    for (const body of [text, new Blob([text]).stream()]) {
      const init = { method: 'POST', body, duplex: 'half' };
      expect((await fetch(`${url}/api/boards/classic/entries`, init)).status).toBe(413);
    }
  });

  it('says so if its port is taken', async () => {
    const port = Number(new URL((await start()).url).port);
    await expect(start({ port })).rejects.toThrow(/already in use.*another --port/);
  });
});
