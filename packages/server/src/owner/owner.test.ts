import { mkdirSync, writeFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createApp } from '../app.ts';
import { resolveConfig } from '../config.ts';
import { startServer } from '../index.ts';
import { createLogger } from '../log.ts';
import { mountHandler, onEachDatabase } from '../testing/databases.ts';
import { OWNER_TOKEN, ownerOf, signToken, TOKEN_SECRET } from '../testing/people.ts';
import { tempFolder } from '../testing/process.ts';
import { visitor } from '../testing/visitor.ts';

const namesOf = async (caller, board?: string) =>
  (await caller.list('', board)).entries.map(({ name }) => name);

describe("each of the owner's routes", () => {
  const { routes } = createApp(resolveConfig({}), createLogger('silent'), undefined!);
  const owners = routes.filter(
    ({ method, path }) => method !== 'ALL' && /^\/api\/owner\/(?!owner-page|$)/.test(path),
  );

  it.each([
    ['nobody', ''],
    ['a player', 'a'.repeat(32)],
    ['a signed-in user', signToken('owner')],
    ["the site's secret", TOKEN_SECRET],
    ['a part of the token', OWNER_TOKEN.slice(0, -1)],
  ])('refuses %s, also with the token in the query', async (_, secret) => {
    const server = mountHandler({ ownerToken: OWNER_TOKEN, tokenSecret: TOKEN_SECRET });
    const { entry } = await visitor(server, { secret: signToken('eva') }).enter();
    expect(owners.length).toBeGreaterThan(15);
    for (const { method, path } of owners) {
      const address = `${path.replace(/:\w+(\{.*\})?/, entry.id)}?token=${OWNER_TOKEN}`;
      const answer = await visitor(server, { secret }).call(
        method,
        address,
        method === 'POST' ? { name: 'x' } : undefined,
      );
      expect([method, path, answer.status, answer.reason]).toEqual([method, path, 401, 'notOwner']);
    }
    expect(await namesOf(visitor(server))).toEqual(['Eva']);
  });

  it('refuses everyone on a server that has no token', async () => {
    const server = mountHandler();
    for (const secret of [OWNER_TOKEN, 'undefined', ' '])
      expect((await ownerOf(server, secret).get('feed')).status).toBe(401);
  });
});

onEachDatabase((empty) => {
  /** Two processes on one database. */
  async function open(config = {}) {
    const all = { ...(await empty()), ownerToken: OWNER_TOKEN, ...config };
    const [first, server] = [mountHandler(all), mountHandler(all)];
    await visitor(first).list();
    return { all, server, owner: ownerOf(first), eva: visitor(server), jan: visitor(server) };
  }

  it('a board is served at once by every process, and keeps its options once it has an entry', async () => {
    const { owner, eva } = await open();
    const cup = { name: 'cup', options: { rules: 'modern' } };
    expect((await eva.list('', 'cup')).reason).toBe('unknownBoard');
    expect((await owner.post('boards', { name: 'cup' })).status).toBe(201);
    expect((await owner.post('boards', cup)).status).toBe(200);
    expect((await eva.enter({ board: 'cup' })).status).toBe(201);

    expect(await owner.post('boards', { name: 'cup' })).toMatchObject({ status: 409, reason: 'hasEntries' });
    expect((await owner.delete('boards/cup')).reason).toBe('hasEntries');
    await owner.post('boards', { ...cup, closesAt: '2020-01-01 12:00 UTC' });
    expect((await eva.call('POST', '/api/boards/cup/seeds')).reason).toBe('closed');
    expect(await owner.post('boards', { ...cup, closesAt: 'soon' })).toMatchObject({
      status: 400,
      message: expect.stringContaining('"closesAt"'),
    });

    await owner.post('boards', { name: 'typo' });
    await owner.delete('boards/typo');
    expect((await eva.list('', 'typo')).reason).toBe('unknownBoard');
  });

  it('a board of the config can be closed, until the config says something new about it', async () => {
    const { all, owner } = await open({ boards: [{ name: 'classic' }] });
    expect((await owner.post('boards', { name: 'classic', daily: true })).reason).toBe('inConfig');
    await owner.post('boards', { name: 'classic', closesAt: '2020-01-01T00:00Z' });
    expect(await visitor(mountHandler(all)).seeds()).toBeUndefined();
    const boards = [{ name: 'classic', closesAt: '2099-01-01T00:00Z' }];
    expect(await visitor(mountHandler({ ...all, boards })).seeds()).toHaveLength(10);
  });

  it('a ban hides and refuses one player, and its end leaves singly hidden entries hidden', async () => {
    const { owner, eva, jan } = await open();
    const worse = (await eva.enter({ name: 'Worse' })).entry;
    const best = (await eva.enter({ name: 'Best', pieces: 20 })).entry;
    const { replay } = await eva.play();
    await owner.post(`entries/${best.id}/hide`);
    const { ban } = await owner.post(`entries/${worse.id}/ban`);

    expect(await namesOf(jan)).toEqual([]);
    expect((await jan.call('GET', `/api/entries/${worse.id}/replay`)).status).toBe(404);
    expect((await owner.get(`entries/${worse.id}/replay`)).replay).toMatch(/^K/);
    expect(await eva.send(replay)).toMatchObject({ status: 403, reason: 'banned' });
    expect(await jan.seeds()).toHaveLength(10);

    await owner.delete(`bans/${ban}`);
    expect(await namesOf(jan)).toEqual(['Worse']);
    await owner.delete(`entries/${best.id}/hide`);
    expect(await namesOf(jan)).toEqual(['Best']);
  });

  it("a ban outlives its player's deletion, without their name", async () => {
    const { owner, eva } = await open();
    await owner.post(`entries/${(await eva.enter()).entry.id}/ban`);
    expect((await owner.get('bans')).bans).toMatchObject([{ name: 'Eva' }]);
    await eva.call('DELETE', '/api/players/me');
    expect((await owner.get('bans')).bans).toMatchObject([{ name: '' }]);
    expect((await eva.call('POST', '/api/boards/classic/seeds')).reason).toBe('banned');
  });

  it("the owner's name for a player outlasts a page that sends the old one", async () => {
    const { owner, eva } = await open();
    const { entry } = await eva.enter({ name: 'Rude' });
    expect((await owner.post(`entries/${entry.id}/name`, { name: '' })).reason).toBe('badName');
    await owner.post(`entries/${entry.id}/name`, { name: 'Polite' });
    await eva.enter({ name: 'Rude', pieces: 20 });
    expect((await owner.get('entries')).entries.map(({ name }) => name)).toEqual(['Polite', 'Polite']);
  });

  it('with approveNames, an entry ranks at once, and others see each new name only once it is approved', async () => {
    const { owner, eva, jan } = await open({ boards: [{ name: 'classic', approveNames: true }] });
    const { entry } = await eva.enter();
    expect((await eva.list()).own).toMatchObject({ rank: 1, name: 'Eva', unapproved: true });
    expect(await namesOf(jan)).toEqual(['']);
    expect((await jan.call('GET', '/api/boards/classic/live')).entries).toMatchObject([
      { rank: 1, name: '' },
    ]);
    const waiting = async () =>
      (await owner.get('entries?board=classic&unapproved=1')).entries.map(({ name }) => name);
    expect(await waiting()).toEqual(['Eva']);

    expect((await owner.post(`entries/${entry.id}/approve`, { name: 'What the owner saw' })).reason).toBe(
      'otherName',
    );
    await owner.post(`entries/${entry.id}/approve`, { name: 'Eva' });
    await eva.enter({ pieces: 20 });
    expect([await namesOf(jan), await waiting()]).toEqual([['Eva'], []]);
    await eva.call('POST', '/api/players/me', { name: 'Rude' });
    expect(await namesOf(jan)).toEqual(['']);
  });

  it('the lists come page by page or as a ranking, mark a bot for the owner only, and give a CSV', async () => {
    const { server, owner, eva, jan } = await open();
    await eva.enter({ name: '=Bot', pieces: 24 });
    await jan.enter({ name: 'Jan' });
    const first = await owner.get('entries?limit=1');
    expect(first.entries).toMatchObject([{ name: 'Jan', bot: 'none' }]);
    expect((await owner.get(`entries?before=${first.next}`)).entries).toMatchObject([
      { name: '=Bot', bot: 'places' },
    ]);
    expect((await owner.get('entries?board=classic&period=all')).entries).toMatchObject([
      { rank: 1, name: '=Bot' },
      { rank: 2 },
    ]);
    expect(JSON.stringify(await eva.list())).not.toMatch(/"bot"|places/);

    const headers = { Authorization: `Bearer ${OWNER_TOKEN}` };
    const csv = await server(
      new Request('http://site.test/api/owner/entries.csv?board=classic', { headers }),
    );
    expect((await csv.text()).split('\n')).toEqual([
      expect.stringMatching(/^"?id/),
      expect.stringContaining(`"'=Bot"`),
      expect.stringContaining('"Jan"'),
      '',
    ]);
    const czech = await server(
      new Request('http://site.test/api/owner/entries.csv?separator=semicolon', { headers }),
    );
    expect(await czech.text()).toMatch(/^"id";"board";"name";/);
  });
});

it("a closed board keeps its names against the player's rename, but not against the owner's", async () => {
  const server = mountHandler({ ownerToken: OWNER_TOKEN });
  const [eva, owner] = [visitor(server), ownerOf(server)];
  await owner.post('boards', { name: 'cup', options: {} });
  const { entry } = await eva.enter({ board: 'cup' });
  await eva.enter();
  await owner.post('boards', { name: 'cup', options: {}, closesAt: '2020-01-01T00:00:00Z' });
  await eva.call('POST', '/api/players/me', { name: 'Rude' });
  expect([await namesOf(eva, 'cup'), await namesOf(eva)]).toEqual([[entry.name], ['Rude']]);
  await owner.post(`entries/${entry.id}/name`, { name: 'Anna' });
  expect(await namesOf(eva, 'cup')).toEqual(['Anna']);
});

it('metrics count requests by route, and many live rankings share their queries', async () => {
  const server = mountHandler({ ownerToken: OWNER_TOKEN });
  const headers = { Authorization: `Bearer ${OWNER_TOKEN}` };
  const scrape = async () =>
    (await server(new Request('http://site.test/api/owner/metrics', { headers }))).text();
  const queries = async () =>
    Number(/kostky_database_seconds_count\{kind="query"\} (\d+)/.exec(await scrape())![1]);
  const screen = visitor(server, { secret: '' });
  await screen.list('', 'made-up');
  await visitor(server).enter();

  const before = await queries();
  await Promise.all(Array.from({ length: 100 }, () => screen.call('GET', '/api/ladder?live=1')));
  await Promise.all(Array.from({ length: 1000 }, () => screen.call('GET', '/api/boards/classic/live')));
  expect((await queries()) - before).toBe(3);
  const text = await scrape();
  expect(text).toContain(
    'kostky_requests_total{method="GET",route="/api/boards/:board/live",status="200"} 1000',
  );
  expect(text).toContain('kostky_refusals_total{reason="unknownBoard"} 1');
  expect(text).toMatch(/^kostky_event_loop_delay_seconds \d/m);
  expect(text).not.toContain('made-up');
});

it("the owner's page and a worker that removes itself are served, unless the site has its own", async () => {
  const site = tempFolder();
  mkdirSync(`${site}/owner`);
  for (const file of ['owner/index.html', 'sw.js']) writeFileSync(`${site}/${file}`, 'own');
  const read = async (config) => {
    const server = await startServer({
      port: 0,
      data: tempFolder(),
      logLevel: 'silent',
      online: false,
      ...config,
    });
    onTestFinished(server.close);
    return Promise.all(
      ['/api/owner/', '/owner/', '/sw.js'].map(async (path) => (await fetch(server.url + path)).text()),
    );
  };
  const page = expect.stringContaining('owner-page.js');
  const worker = expect.stringContaining('registration.unregister()');
  expect(await read({})).toEqual([page, page, worker]);
  expect(await read({ static: tempFolder() })).toEqual([page, page, worker]);
  expect(await read({ static: site })).toEqual([page, 'own', 'own']);
});
