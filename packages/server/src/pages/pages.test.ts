import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { get } from 'node:http';
import os from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { readConfig } from '../cli/read-config.ts';
import { createLeaderboard, startServer } from '../index.ts';
import { LAPTOP } from '../testing/network.ts';
import { OWNER_TOKEN, ownerOf } from '../testing/people.ts';
import { tempFolder } from '../testing/process.ts';
import { visitor } from '../testing/visitor.ts';

const RUDE = `<i a="'">&`;
const ESCAPED = '&lt;i a=&quot;&#39;&quot;&gt;&amp;';
const PAGES = ['', 'board/daily', 'board/daily/screen', 'room', 'duel', 'ladder', 'matches', 'replay'];

async function start(config = {}) {
  const server = await startServer({ port: 0, data: tempFolder(), logLevel: 'silent', ...config });
  onTestFinished(server.close);
  const { port } = new URL(server.url);
  /** As a browser would, with any `Host`. */
  async function open(path, headers = {}) {
    const options = {
      host: '127.0.0.1',
      port,
      path: `/${path}`,
      headers: { Accept: 'text/html', ...headers },
    };
    const [response] = await once(get(options), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  return { url: `http://127.0.0.1:${port}`, port, open };
}

function save(name, content) {
  const file = join(tempFolder(), name);
  writeFileSync(file, content);
  return file;
}

describe('the ready pages', () => {
  it.each([
    [false, ESCAPED],
    [true, 'Hráč'],
  ])(
    'show a name on the start page as text, unless any board approves names: %s',
    async (approveNames, shown) => {
      const boards = [
        { name: 'classic', options: {} },
        { name: 'cup', options: {}, approveNames },
      ];
      const { url, open } = await start({ boards });
      await visitor({ url }).enter({ name: RUDE });
      expect((await open('')).body.match(/(?<=<bdi translate="no">).*?(?=<)/g)).toEqual(['Kostky', shown]);
    },
  );

  it('keep the title as text, run no inline code, and stay under the path that a proxy puts before them', async () => {
    const { open } = await start({ pages: { title: RUDE } });
    for (const path of [
      ...PAGES,
      ...PAGES.slice(1).map((page) => `${page}/`),
      'owner/',
      'api/owner',
      'no/such/page',
    ]) {
      const { status, headers, body } = await open(path);
      expect(status, path).toBe(path.startsWith('no') ? 404 : 200);
      expect(body, path).toContain(`${ESCAPED}</title>`);
      expect(body, path).not.toContain('<i ');
      expect(headers['content-security-policy']).toMatch(
        /^default-src 'none'; script-src 'self'; style-src 'self';/,
      );
      const links = [...body.matchAll(/(?:href|src|action|server|viewer-url)="([^"]*)"/g)].map(
        ([, link]) => new URL(link, `https://example.org/games/${path}`).href,
      );
      expect(links, path).toContain('https://example.org/games/assets/accent.css');
      expect(
        links.filter((link) => !link.startsWith('https://example.org/games/')),
        path,
      ).toEqual([]);
    }
  });

  it.each([
    ['', undefined, 'cs'],
    ['', '*', 'cs'],
    ['', 'de-AT,de;q=0.9', 'de'],
    ['', 'uk,pl;q=0.8,en;q=0.5', 'pl'],
    ['', 'ja', 'en'],
    ['?lang=FR', 'cs', 'fr'],
    ['?lang=constructor', 'sk', 'sk'],
  ])('at "room%s" speak to a browser that asks for %s in %s', async (query, wanted, language) => {
    const { open } = await start();
    const { body, headers } = await open(`room${query}`, wanted && { 'Accept-Language': wanted });
    expect(body).toContain(`<html lang="${language}">`);
    expect(body).toContain(`locale="${language}"`);
    expect(body.includes(`matches?lang=${language}"`)).toBe(!!query);
    expect(headers).not.toHaveProperty('set-cookie');
  });

  it("list the owner's latest board first, closed ones last, and no name that waits for approval", async () => {
    const server = await start({ ownerToken: OWNER_TOKEN, boards: [{ name: 'classic' }] });
    const owner = ownerOf(server);
    await owner.post('boards', { name: 'cup-7b', approveNames: true });
    await owner.post('boards', { name: 'old', title: RUDE, closesAt: '2020-01-01 00:00 UTC' });
    await owner.post('boards', {
      name: 'soon',
      opensAt: '2999-01-01 00:00 UTC',
      options: { goal: { ms: 90_000 } },
    });
    await visitor(server).enter({ board: 'cup-7b', name: 'Unseen' });
    await visitor(server).enter({ name: RUDE });

    const { body } = await server.open('');
    expect(body.match(/(?<=<h3>).*?(?=<)/g)).toEqual(['Cup 7b', 'Klasika', 'Soon', ESCAPED]);
    expect(body.match(/(?<=href=".\/board\/)[\w-]+(?=")/g)).toEqual(['cup-7b', 'classic']);
    expect(body.match(/(?<=<bdi translate="no">).*?(?=<)/g)).toEqual(['Kostky', 'Hráč', 'Hráč']);
    expect(body).toContain('Vyhrává nejvíc bodů. Čas:\u00a01:30.');
    expect((await server.open('board/Cup-7B')).status).toBe(200);
    expect(await server.open('board/none')).toMatchObject({
      status: 404,
      body: expect.stringContaining('Taková stránka tu není'),
    });
  });

  it('count against the limit of an address', async () => {
    const { open } = await start({ limits: { requestsPerMinute: 1 } });
    expect([(await open('')).status, (await open('')).status]).toEqual([200, 429]);
  });

  it('offer no rooms on a server that has none', async () => {
    const { open } = await start({ online: false });
    expect((await open('')).body).not.toMatch(/room|duel|matches/);
    expect((await open('room')).status).toBe(404);
  });

  it('leave refusals to programs as JSON', async () => {
    const { open } = await start();
    for (const [path, Accept] of [
      ['nothing', '*/*'],
      ['api/nothing', 'text/html'],
      ['assets/..%2froutes.js', '*/*'],
    ])
      expect(JSON.parse((await open(path, { Accept })).body).reason).toBe('notFound');
  });

  it('are not there with "static", with "pages": false, or in a mounted handler', async () => {
    const handler = createLeaderboard({ data: tempFolder(), logLevel: 'silent' });
    onTestFinished(handler.close);
    const servers = [
      await start({ static: tempFolder() }),
      await start({ pages: false, online: false }),
      handler,
    ];
    for (const server of servers) {
      for (const path of [...PAGES, 'assets/logo'])
        expect(
          (await visitor(server, { headers: { Accept: 'text/html' } }).call('GET', `/${path}`)).reason,
        ).toBe('notFound');
    }
    expect((await servers[0].open('owner/')).body).not.toContain('assets');
  });
});

describe('their look', () => {
  it('comes from flags before the file, whose logo is counted from it and known by its content', async () => {
    const config = save(
      'config.json',
      JSON.stringify({ pages: { title: 'File', logo: 'logo.png', accent: '#000' } }),
    );
    writeFileSync(
      join(config, '../logo.png'),
      '\ufeff<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>',
    );
    const { open } = await start(await readConfig({ config, title: ' Turnaj\n 7.B ', accent: 'F0A' }, {}));
    expect((await open('')).body).toContain('<title>Turnaj 7.B</title>');
    expect((await open('assets/accent.css')).body).toContain('--kostky-accent: #ff00aa;');
    expect((await open('assets/logo')).headers).toMatchObject({
      'content-type': 'image/svg+xml',
      'content-security-policy': expect.stringContaining('sandbox'),
    });
  });

  it.each([
    [{ pages: { accent: 'red; } body { display: none' } }, '"pages.accent" must be a hex colour'],
    [{ pages: { title: ' ' } }, '"pages.title" is empty'],
    [{ pages: { title: 'x'.repeat(81) } }, '"pages.title" may have 80 characters'],
    [{ pages: { colour: '#fff' } }, '"pages.colour" is unknown; there are title, logo, accent'],
    [{ pages: { logo: 'https://example.org/logo.png' } }, '"pages.logo" must be a file on this machine'],
    [{ pages: { logo: 'no-such-logo.png' } }, /"pages.logo" must be a file, and .*no-such-logo.png is none/],
    [{ publicUrl: '192.168.1.20:8787' }, '"publicUrl" must be an address such as http://'],
  ])('refuses %j', async (config, message) => {
    await expect(start(config)).rejects.toThrow(message);
  });

  it('refuses a logo that is no picture, or is too large', async () => {
    const withLogo = (content) => start({ pages: { logo: save('logo.svg', content) } });
    await expect(withLogo('<!doctype html><svg></svg>')).rejects.toThrow('must be a PNG, JPEG');
    await expect(withLogo(`GIF89a${' '.repeat(2e6)}`)).rejects.toThrow('may have 2 MB');
  });
});

describe('the address in their QR codes', () => {
  const pretend = (interfaces) => {
    const spy = vi.spyOn(os, 'networkInterfaces').mockReturnValue(interfaces);
    onTestFinished(() => spy.mockRestore());
  };

  it('is that of the present network, and is told only to a page on localhost', async () => {
    const { open, port } = await start({ host: '0.0.0.0' });
    const addressFor = async (headers) =>
      /data-network-url="(.*?)"/.exec((await open('room', headers)).body)[1];
    pretend({});
    expect((await open('room')).body).toContain('--public-url');
    pretend(LAPTOP);
    for (const Host of ['localhost', '127.0.0.1', '[::1]', '0.0.0.0'])
      expect(await addressFor({ Host: `${Host}:${port}` })).toBe(`http://192.0.2.20:${port}`);
    expect(await addressFor({ Host: 'example.org' })).toBe('');
    expect(await addressFor({ 'X-Forwarded-For': '198.51.100.1' })).toBe('');
  });

  it('is none while the server listens only on loopback, and the page says what to do', async () => {
    pretend(LAPTOP);
    const { body } = await (await start()).open('room');
    expect(body).toContain('--host 0.0.0.0');
    expect(body).not.toContain('192.0.2.20');
  });

  it('is "publicUrl" for everyone', async () => {
    const { open } = await start({ publicUrl: ' HTTPS://Example.org/games/ ' });
    const { body } = await open('room');
    expect(body).toContain('data-public-url="https://example.org/games"');
    expect(body).not.toContain('--host');
  });
});
