import { describe, expect, it } from 'vitest';
import { createLeaderboard } from '../index.ts';
import { mountHandler } from '../testing/databases.ts';
import { visitor } from '../testing/visitor.ts';

describe('the boards', () => {
  it('are classic, sprint, ultra and daily by default', async () => {
    const eva = visitor(mountHandler());
    expect((await eva.call('GET', '/api/boards')).boards).toEqual([
      { name: 'classic', options: { rules: 'classic', mode: 'endless' }, rankedBy: 'score' },
      { name: 'sprint', options: { rules: 'modern', mode: 'sprint' }, rankedBy: 'time' },
      { name: 'ultra', options: { rules: 'modern', mode: 'ultra' }, rankedBy: 'score' },
      { name: 'daily', options: { rules: 'modern', mode: 'ultra' }, rankedBy: 'score', daily: true },
    ]);
    expect(new Set(await eva.seeds()).size).toBe(10);
  });

  it.each([
    '2027-03-01T18:00:00+01:00',
    '2027-03-01 18:00+01:00',
    '2027-03-01T18:00:00.000+0100',
    ' 2027-03-01  18:00:00 +0100\r\n',
    '2027-03-01\u00a018:00 +01',
    '2027-03-01t17:00z',
    '2027-03-01, 17:00 UTC',
    '2027-03-01 22:30 GMT+5:30',
    '2027-03-01 9:00 \u221208:00',
  ])('read the time %j', async (time) => {
    const boards = [
      { name: 'a', opensAt: time },
      { name: 'b', closesAt: time },
    ];
    expect((await visitor(mountHandler({ boards })).call('GET', '/api/boards')).boards).toMatchObject([
      { opensAt: '2027-03-01T17:00:00.000Z' },
      { closesAt: '2027-03-01T17:00:00.000Z' },
    ]);
  });

  it.each([
    [{ boards: [{ name: 'a', closesAt: '2027-03-01 25:00 +0100' }] }, 'is no time of day'],
    [{ bords: [] }, '"bords" is unknown; there are port,'],
    [{ boards: [{ name: 'My board' }] }, '"boards.0.name" must be up to 40 lower-case'],
    [{ boards: [{ name: 'a' }, { name: 'a' }] }, '"boards" has a name twice'],
    [
      { boards: [{ name: 'a', options: { mode: 'fast' } }] },
      '"boards.0.options" are impossible: options.mode',
    ],
    [{ boards: [{ name: 'a', options: { seed: 1 } }] }, 'cannot have a seed'],
    [{ boards: [{ name: 'a', opensAt: '2027-03-01T18:00' }] }, 'must be a time with its zone'],
    [{ boards: [{ name: 'a', closesAt: '2027-02-30T18:00Z' }] }, '"boards.0.closesAt" is no day'],
    [
      { boards: [{ name: 'a', opensAt: '2027-03-02T00:00Z', closesAt: '2027-03-01T00:00Z' }] },
      'closes before',
    ],
    [{ origins: ['https://example.org/game'] }, '"origins.0" must be an origin'],
    [{ limits: { bodyBytes: '2MB' } }, '"limits.bodyBytes" must be a whole number'],
  ])('refuses the config %j at once', (config, message) => {
    expect(() => createLeaderboard(config as never)).toThrow(message);
  });
});

describe('a name', () => {
  const nameOf = async (name: string) => {
    const { entry, reason } = await visitor(mountHandler()).enter({ name });
    return entry?.name ?? reason;
  };

  it.each([' Žofie Malá\r\n', 'Žofie Malá'.normalize('NFD'), '\ufeffŽofie\u00a0Ma\u00adlá\u200b'])(
    'is the same when typed as %j',
    async (name) => expect(await nameOf(name)).toBe('Žofie Malá'),
  );

  it.each(['ž'.repeat(24), '🇨🇿'.repeat(24), 'می\u200cخواهم'])('may be %s', async (name) => {
    expect(await nameOf(name)).toBe(name);
  });

  it.each([
    '',
    ' ',
    '\u200d',
    '\u3164',
    'x'.repeat(25),
    'a\0b',
    'a\nb',
    'a\u202eb',
    '\ud800',
    `a${'\u0301'.repeat(128)}`,
  ])('may not be %j', async (name) => expect(await nameOf(name)).toBe('badName'));
});

describe('a caller', () => {
  it.each([
    [0, 401],
    [31, 401],
    [32, 200],
    [128, 200],
    [129, 401],
  ])('with a secret of %i characters gets %i', async (length, status) => {
    const caller = visitor(mountHandler(), { secret: 'x'.repeat(length) });
    expect((await caller.call('POST', '/api/boards/classic/seeds')).status).toBe(status);
  });

  it('is the same in either header, also from another origin and beside a Basic password', async () => {
    const server = mountHandler();
    const eva = visitor(server);
    await eva.enter();
    const headers = { 'Kostky-Authorization': `Bearer ${eva.secret}`, Authorization: 'Basic ZXZhOnB3' };
    expect((await visitor(server, { headers }).list()).own.rank).toBe(1);

    const asking = { Origin: 'https://a.test', 'Access-Control-Request-Headers': 'kostky-authorization' };
    for (const handler of [server, mountHandler({ origins: ['https://a.test'] })]) {
      const preflight = await visitor(handler, { headers: asking }).call('OPTIONS', '/api/boards');
      expect(preflight.headers.get('Access-Control-Allow-Headers')).toBe('kostky-authorization');
    }
  });

  it("is whoever the site's identify says, with any secret", async () => {
    const server = mountHandler({ identify: async (request) => request.headers.get('Cookie') });
    await visitor(server, { headers: { Cookie: 'eva' } }).enter();
    expect((await visitor(server, { headers: { Cookie: 'eva' } }).list()).own.rank).toBe(1);
    expect(await visitor(server).list()).toMatchObject({ entries: [{ rank: 1 }], own: null });
    expect(await visitor(server).send('')).toMatchObject({ status: 401, reason: 'signedOut' });
  });

  it('may come from any origin, unless the config lists some or has identify', async () => {
    const from = async (Origin: string, config = {}) => {
      const caller = visitor(mountHandler(config), { headers: { Origin, Host: 'site.test' } });
      const { status, headers } = await caller.list();
      return [status, headers.get('Access-Control-Allow-Origin')];
    };
    const origins = ['https://A.test/'];
    expect(await from('https://b.test')).toEqual([200, '*']);
    expect(await from('https://a.test', { origins })).toEqual([200, 'https://a.test']);
    expect(await from('https://b.test', { origins })).toEqual([403, null]);
    expect(await from('https://site.test', { origins })).toEqual([200, null]);
    expect(await from('https://b.test', { identify: () => 'eva' })).toEqual([403, null]);
  });
});

describe('the limits', () => {
  it('refuse a large body before it is read, and stop reading one of unknown length', async () => {
    const server = mountHandler();
    let read = 0;
    const send = (headers = {}) => {
      const pull = (stream) => ((read += 100_000), stream.enqueue(new Uint8Array(100_000)));
      const body = new ReadableStream({ pull }, { highWaterMark: 0 });
      const init = { method: 'POST', headers, body, duplex: 'half' };
      return server(new Request('http://site.test/api/boards/classic/entries', init));
    };
    expect([(await send({ 'Content-Length': '2100001' })).status, read]).toEqual([413, 0]);
    expect((await send()).status).toBe(413);
    expect(read).toBeLessThan(2_500_000);
  });

  it('allow a player 30 entries a minute, and say when to come back', async () => {
    const server = mountHandler();
    const eva = visitor(server);
    for (let count = 0; count < 30; count++) expect((await eva.send('K1')).status).toBe(422);
    const { status, headers } = await eva.enter();
    expect(status).toBe(429);
    expect(Number(headers.get('Retry-After'))).toBeGreaterThan(0);
    expect((await visitor(server).enter()).status).toBe(201);
  });

  it('count the address that the declared proxy heard, whatever the caller put before it', async () => {
    const server = mountHandler({ proxies: 1, limits: { requestsPerMinute: 1 } });
    const statuses: number[] = [];
    for (const address of [
      '192.0.2.1',
      '192.0.2.9, 192.0.2.1:80',
      '::ffff:192.0.2.1',
      '2001:db8::1',
      '[2001:db8::2]:80',
      '2001:db8:1::1',
    ]) {
      statuses.push((await visitor(server, { headers: { 'X-Forwarded-For': address } }).list()).status);
    }
    expect(statuses).toEqual([200, 429, 429, 200, 429, 200]);
  });
});
