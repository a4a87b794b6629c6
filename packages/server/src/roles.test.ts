// What the routes outside `/api/owner/` let each caller do, and tell them.
import { expect, it, onTestFinished, vi } from 'vitest';
import { createApp } from './app.ts';
import { resolveConfig } from './config.ts';
import { createLogger } from './log.ts';
import { expireRoom, noteArrival } from './matches/owner-rooms.ts';
import { drawMatchId, storeMatch } from './matches/store.ts';
import { askSeat, newSecret, openAt, pair, soon, start, untilPhase } from './online/testing/real-server.ts';
import { openServices } from './services.ts';
import { mountHandler, onEachDatabase, type Storage } from './testing/databases.ts';
import { OWNER_TOKEN, ownerOf, signToken, TOKEN_SECRET } from './testing/people.ts';
import { tempFolder } from './testing/process.ts';
import { visitor } from './testing/visitor.ts';

const SECRETS = { ownerToken: OWNER_TOKEN, tokenSecret: TOKEN_SECRET };

async function servicesOf(storage: Storage) {
  const services = await openServices(resolveConfig(storage), createLogger('silent'));
  onTestFinished(services.close);
  return services;
}

/** The status for nobody, a guest, a banned user and another user. */
const STATUSES = {
  'GET /boards': [200, 200, 200, 200],
  'POST /boards/:board/seeds': [401, 401, 403, 200],
  'GET /boards/:board/seeds/:seed': [401, 401, 200, 200],
  // The game is somebody else's.
  'POST /boards/:board/entries': [401, 401, 422, 422],
  'GET /boards/:board/entries': [200, 200, 200, 200],
  'GET /boards/:board/live': [200, 200, 200, 200],
  'GET /entries/:id/replay': [200, 200, 200, 200],
  'GET /matches': [401, 200, 200, 200],
  'GET /matches/:id': [200, 200, 200, 200],
  'GET /ladder': [200, 200, 200, 200],
  'GET /players/me': [200, 200, 200, 200],
  'POST /players/me': [401, 401, 403, 200],
  'POST /players/me/transfers': [401, 401, 403, 403],
  'POST /players/transfers/preview': [404, 404, 404, 404],
  'POST /players/transfers/redeem': [404, 404, 404, 404],
  'DELETE /players/me': [401, 401, 204, 204],
};

it("every route answers by the caller's role, and gives away no id, code, or name that is not for showing", async () => {
  const { routes } = createApp(resolveConfig({}), createLogger('silent'), undefined!);
  const all = routes
    .filter(({ method, path }) => method !== 'ALL' && /^\/api\/(?!owner)/.test(path))
    .map(({ method, path }) => `${method} ${path.replace(/^\/api|\{.*\}/g, '')}`);
  expect(new Set(all)).toEqual(new Set(Object.keys(STATUSES)));

  const storage = { data: tempFolder() };
  const server = mountHandler({ ...storage, ...SECRETS, boards: [{ name: 'classic', approveNames: true }] });
  const owner = ownerOf(server);
  const user = (name: string) => visitor(server, { secret: signToken(`site-id-${name}`) });
  const enter = async (name: string) => (await user(name).enter({ name })).entry.id;
  const ids = {};
  for (const name of ['Shown', 'Hidden', 'Banned', 'Deleted', 'Waiting']) {
    ids[name] = await enter(name);
    if (name !== 'Waiting') await owner.post(`entries/${ids[name]}/approve`, { name });
  }
  const { feed } = await servicesOf(storage);
  const match = drawMatchId();
  for (const id of [match, ...Array.from({ length: 4 }, drawMatchId)]) {
    for (const [index, loser] of ['Banned', 'Deleted'].entries()) {
      await storeMatch(feed, index ? drawMatchId() : id, {
        plan: { kind: 'quick', format: 'duel', code: 'KSTK27' },
        standings: ['Shown', loser].map((name, at) => ({
          place: at + 1,
          name,
          player: `user:site-id-${name}`,
        })),
        games: {},
      });
    }
  }
  await owner.post(`entries/${ids['Hidden']}/hide`);
  await owner.post(`entries/${ids['Banned']}/ban`);
  await user('Deleted').call('DELETE', '/api/players/me');
  const body = { name: 'Jan', code: 'none', replay: (await user('Shown').play()).replay };

  const callers = [visitor(server, { secret: '' }), visitor(server), user('Banned'), user('Other')];
  const told = callers.map(() => '');
  for (const [route, statuses] of Object.entries(STATUSES)) {
    const [method, pattern] = route.split(' ');
    const id = pattern.startsWith('/matches') ? match : ids['Shown'];
    const path = `/api${pattern.replace(':board', 'classic').replace(':id', id)}`;
    for (const [index, { call }] of callers.entries()) {
      const answer = await call(method, path, method === 'POST' ? body : undefined);
      expect([route, index, answer.status]).toEqual([route, index, statuses[index]]);
      told[index] += JSON.stringify(answer);
    }
  }
  const words = told.map((text) => [
    ...new Set(text.match(/site-id|KSTK27|Shown|Hidden|Banned|Deleted|Waiting/g)),
  ]);
  expect(words).toEqual([['Shown'], ['Shown'], ['Shown', 'Banned'], ['Shown']]);
  for (const name of ['Hidden', 'Banned', 'Deleted'])
    expect((await user(name).call('GET', `/api/entries/${ids[name]}/replay`)).status).toBe(404);
});

onEachDatabase((empty) => {
  it('a match keeps no name that was deleted or replaced, while it ran or afterwards', async () => {
    const server = await start({ ...(await empty()), ownerToken: OWNER_TOKEN });
    const [rude, eva] = await pair(server, server, ['Rude', 'Eva']);
    const { call, enter } = visitor(server, rude);
    const { entry } = await enter({ name: 'Rude' });
    const replace = (name: string) => ownerOf(server).post(`entries/${entry.id}/name`, { name });
    await replace('Jan');
    await visitor(server, eva).call('DELETE', '/api/players/me');
    eva.send({ type: 'resign' });
    await soon(() => rude.view().matchId).toBeTruthy();

    async function namesAfter(name: string) {
      await call('POST', '/api/players/me', { name });
      return (await call('GET', `/api/matches/${rude.view().matchId}`)).match.standings.map(
        (row) => row.name,
      );
    }
    expect(await namesAfter('Other')).toEqual(['Jan', '']);
    await replace('Ota');
    expect(await namesAfter('Another')).toEqual(['Ota', '']);
    expect((await visitor(server, eva).call('GET', '/api/matches')).matches).toEqual([]);
  });

  it("one who came to an owner's room and was banned does not win it by forfeit", async () => {
    const storage = await empty();
    const server = mountHandler({ ...storage, ...SECRETS });
    const owner = ownerOf(server);
    const { code } = await owner.post('rooms', { format: 'race', players: ['rude', 'eva', 'ota'] });
    const { database, feed } = await servicesOf(storage);
    for (const name of ['rude', 'eva']) await noteArrival(database, code, `user:${name}`, name);
    const { entry } = await visitor(server, { secret: signToken('rude') }).enter();
    await owner.post(`entries/${entry.id}/ban`);
    await database.change(code, (db) => db.updateTable('kostky_rooms').set({ expires_at: 1 }).execute());
    await expireRoom(feed, code);
    expect((await owner.get('feed')).items.at(-1).standings).toMatchObject([
      { place: 1, user: 'eva' },
      { place: 2, user: 'rude' },
      { place: 2, user: 'ota' },
    ]);
  });
});

it('a guest who leaves their seat and takes it again is still not rated', async () => {
  const storage = { data: tempFolder() };
  const server = await start({ ...storage, ...SECRETS });
  const { code } = await ownerOf(server).post('rooms', { format: 'duel' });
  const secret = newSecret();
  const first = openAt(server, code, { secret });
  await soon(first.view).toBeTruthy();

  // The second tab asks while the first has the seat, and connects once it has left.
  const reserved = await askSeat(server, code, { secret });
  const screen = openAt(server, code, { role: 'screen' });
  await soon(() => screen.view()?.seats.length).toBe(1);
  first.send({ type: 'leave' });
  first.close();
  await soon(() => screen.view().seats.length).toBe(0);
  const fetch = vi.spyOn(globalThis, 'fetch').mockResolvedValueOnce(Response.json(reserved));
  onTestFinished(() => fetch.mockRestore());
  const second = openAt(server, code, { secret });
  await soon(second.view).toBeTruthy();

  const eva = openAt(server, code, { secret: signToken('eva') });
  await untilPhase([second, eva], 'playing');
  eva.send({ type: 'resign' });
  await soon(() => second.view().matchId).toBeTruthy();
  const { database } = await servicesOf(storage);
  expect(await database.db.selectFrom('kostky_ratings').selectAll().execute()).toEqual([]);
});
