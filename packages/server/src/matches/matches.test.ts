// Stored matches, the ladder and the owner's rooms, behind real sockets.
import { verifyMatch } from '@kostky/engine';
import fc from 'fast-check';
import { SignJWT } from 'jose';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { resolveConfig } from '../config.ts';
import { createLogger } from '../log.ts';
import { askSeat, openAt, pair, playOut, soon, start, untilPhase } from '../online/testing/real-server.ts';
import { openServices } from '../services.ts';
import { mountHandler, onEachDatabase } from '../testing/databases.ts';
import { tempFolder } from '../testing/process.ts';
import { visitor } from '../testing/visitor.ts';
import { expireRoom, findOwnerRoom } from './owner-rooms.ts';
import { drawMatchId, storeMatch } from './store.ts';

const ownerToken = 'o'.repeat(32);
const tokenSecret = 's'.repeat(32);
const tokenOf = (sub: string) =>
  new SignJWT({ sub, name: sub.toUpperCase() })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime('1h')
    .sign(Buffer.from(tokenSecret));
const ownerOf = (server) => visitor(server, { secret: ownerToken });
const userOf = async (server, sub: string) => visitor(server, { secret: await tokenOf(sub) });
const feedOf = async (server) => (await ownerOf(server).call('GET', '/api/owner/feed')).items;

onEachDatabase((empty) => {
  it('lets a site run a duel of two of its users, read the winner from the feed, and ban the loser', async () => {
    const onMatch = vi.fn();
    const server = await start({ ...(await empty()), ownerToken, tokenSecret, onMatch });
    const owner = ownerOf(server);
    const { status, code } = await owner.call('POST', '/api/owner/rooms', {
      format: 'duel',
      players: ['eva', 'ota'],
      options: { startLevel: 3 },
    });
    const [guest, eva, ota] = [undefined, await tokenOf('eva'), await tokenOf('ota')].map((secret) =>
      openAt(server, code, { secret, name: 'Typed' }),
    );
    await playOut([eva, ota]);
    await soon(() => eva.view().matchId).toBeTruthy();
    const id = eva.view().matchId;
    expect([status, guest.state().seat]).toEqual([201, null]);

    const standings = [
      { place: 1, name: 'EVA', user: 'eva' },
      { place: 2, name: 'OTA', user: 'ota' },
    ];
    const item = {
      type: 'match',
      id,
      code,
      format: 'duel',
      at: expect.any(String),
      forfeit: false,
      standings,
    };
    expect([await feedOf(server), onMatch.mock.calls]).toEqual([[item], [[item]]]);
    const { match } = await visitor(server, { secret: '' }).call('GET', `/api/matches/${id}`);
    expect(match.standings).toEqual([
      { place: 1, name: 'EVA' },
      { place: 2, name: 'OTA' },
    ]);
    expect(verifyMatch(match.record)).toMatchObject({
      value: { winner: eva.state().seat, options: { startLevel: 3 } },
    });
    expect(JSON.stringify(match)).not.toContain(code);
    expect(await (await userOf(server, 'ota')).call('GET', '/api/matches')).toMatchObject({
      matches: [{ id, place: 2 }],
      next: null,
    });
    expect((await visitor(server).call('GET', '/api/matches')).matches).toEqual([]);
    expect(
      await (
        await fetch(`${server.url}/api/owner/metrics`, { headers: { Authorization: `Bearer ${ownerToken}` } })
      ).text(),
    ).toMatch(/kostky_rooms 1\n[^]*kostky_players 2\n/);

    expect((await owner.call('POST', `/api/owner/matches/${id}/ban`, { position: 1 })).status).toBe(200);
    await soon(ota.state).toMatchObject({ trouble: 'banned' });
    for (const room of ['new', 'quick', 'group', code]) {
      expect(await askSeat(server, room, { secret: ota.secret })).toMatchObject({
        status: 403,
        reason: 'banned',
      });
    }
    expect((await owner.call('GET', '/api/owner/matches')).matches).toMatchObject([
      { code, standings: [{ ban: null }, { name: 'OTA', ban: expect.any(String) }] },
    ]);
    await (await userOf(server, 'eva')).call('DELETE', '/api/players/me');
    expect((await visitor(server).call('GET', `/api/matches/${id}`)).match.standings).toEqual([
      { place: 1, name: '' },
      { place: 2, name: '' },
    ]);
    expect((await feedOf(server))[0].standings[0]).toEqual({ place: 1, name: '', user: null });
  });

  it("keeps an owner's room over a restart, and at its expiry whoever came wins by forfeit", async () => {
    const config = { ...(await empty()), ownerToken, tokenSecret };
    const first = await start(config);
    const make = async (body) => (await ownerOf(first).call('POST', '/api/owner/rooms', body)).code;
    const [code, unused] = [
      await make({ format: 'duel', players: ['eva', 'ota'] }),
      await make({ format: 'race' }),
    ];
    const eva = openAt(first, code, { secret: await tokenOf('eva') });
    await soon(eva.view).toBeTruthy();
    await first.close();

    const second = await start(config);
    const watcher = openAt(second, code);
    await soon(watcher.view).toBeTruthy();
    const { now } = Date;
    const clock = vi.spyOn(Date, 'now').mockImplementation(() => now() + 86_400_000);
    onTestFinished(() => clock.mockRestore());
    await soon(() => feedOf(second)).toMatchObject([
      {
        code,
        forfeit: true,
        standings: [
          { place: 1, user: 'eva', name: 'EVA' },
          { place: 2, user: 'ota', forfeit: 'absent' },
        ],
      },
    ]);
    expect(watcher.state().trouble).toBe('expired');
    for (const room of [code, unused]) expect((await askSeat(second, room)).status).toBe(404);
  });

  it("gives an owner's match one result if it outlasts its room's expiry, and another process cannot reach the room", async () => {
    const config = { ...(await empty()), ownerToken, tokenSecret };
    const server = await start(config);
    const other = await openServices(resolveConfig(config), createLogger('silent'));
    onTestFinished(other.close);
    const players = ['eva', 'ota'];
    const { code } = await ownerOf(server).call('POST', '/api/owner/rooms', { format: 'duel', players });
    const pages = (await Promise.all(players.map(tokenOf))).map((secret) => openAt(server, code, { secret }));
    await untilPhase(pages, 'playing');

    const { now } = Date;
    const clock = vi.spyOn(Date, 'now').mockImplementation(() => now() + 86_400_000);
    onTestFinished(() => clock.mockRestore());
    await soon(() => findOwnerRoom(other.database.db, code, Date.now())).toBeTruthy();
    await expireRoom(other.feed, code);
    await playOut(pages);
    await soon(() => pages[0].stored).toHaveLength(1);
    expect(await feedOf(server)).toMatchObject([{ code, standings: [{ place: 1 }, { place: 2 }] }]);
  });

  it('answers any body or query with a result or a 4xx', async () => {
    const owner = ownerOf(mountHandler({ ...(await empty()), ownerToken }));
    const odd = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom('\0', '\ud800', 1e30, '9999-12-31 23:59 UTC'),
    );
    const options = fc.dictionary(
      fc.constantFrom('rules', 'mode', 'seed', 'goal', 'setup', 'versus', '__proto__'),
      odd,
    );
    const field = fc.oneof(
      fc.record({ players: fc.array(odd, { minLength: 2, maxLength: 2 }) }),
      fc.dictionary(fc.constantFrom('startWith', 'expiresAt'), odd),
      fc.record({ options }),
    );
    const body = fc
      .tuple(fc.constantFrom('duel', 'race', 'battle', 'knockout'), field)
      .map(([format, rest]) => ({ format, ...rest }));
    const path = fc
      .tuple(
        fc.constantFrom(
          'matches?before=',
          'matches?limit=',
          'matches/',
          'ladder?limit=',
          'owner/matches?before=',
        ),
        odd,
      )
      .map(([start, rest]) => start + encodeURIComponent(JSON.stringify(rest)));
    const statuses = new Set();
    for (const sent of fc.sample(body, { seed: 24, numRuns: 150 }))
      statuses.add((await owner.call('POST', '/api/owner/rooms', sent)).status);
    for (const asked of fc.sample(path, { seed: 24, numRuns: 50 }))
      statuses.add((await owner.call('GET', `/api/${asked}`)).status);
    expect([...statuses].filter((status) => status !== 200).sort()).toEqual([201, 400, 404]);
  });

  it("rates quick matches and the owner's duels, and lists those with five of them", async () => {
    const config = { ...(await empty()), ownerToken, tokenSecret };
    const services = await openServices(resolveConfig(config), createLogger('silent'));
    const store = (kind, [winner, loser], { isGuest = false, id = drawMatchId() } = {}) =>
      storeMatch(services.feed, id, {
        plan: { kind, format: 'duel', code: 'BBBBBB' },
        standings: [
          { place: 1, name: '', player: `user:${winner}` },
          { place: 2, name: '', player: `user:${loser}`, isGuest },
        ],
        games: {},
      });
    const id = drawMatchId();
    await Promise.all(['quick', 'quick', 'quick', 'owner'].map((kind) => store(kind, 'ab')));
    for (const again of [id, id]) await store('quick', 'ca', { id: again });
    await store('quick', 'cb');
    for (let count = 0; count < 5; count++)
      await Promise.all([store('invited', 'cd'), store('quick', 'cd', { isGuest: true })]);
    await services.close();

    const handler = mountHandler(config);
    const b = await userOf(handler, 'b');
    const { entries, own } = await b.call('GET', '/api/ladder');
    expect(entries).toMatchObject([
      { rank: 1, matches: 5, wins: 4 },
      { rank: 2, matches: 5, wins: 0 },
    ]);
    expect(entries[0].rating).toBeGreaterThan(entries[1].rating);
    expect([own, (await b.call('GET', '/api/ladder?limit=1')).own]).toEqual([entries[1], entries[1]]);
    expect(JSON.stringify(entries)).not.toContain('user:');

    const page = await b.call('GET', '/api/matches?limit=3');
    const rest = await b.call('GET', `/api/matches?before=${page.next}`);
    expect(new Set([...page.matches, ...rest.matches].map(({ id }) => id)).size).toBe(5);
    await ownerOf(handler).call('POST', `/api/owner/matches/${id}/ban`, { position: 1 });
    expect(await b.call('GET', '/api/ladder')).toMatchObject({ entries: [{ wins: 0 }], own: { rank: 1 } });
    await b.call('DELETE', '/api/players/me');
    expect((await b.call('GET', '/api/ladder')).entries).toEqual([]);
  });
});

describe('a match between browsers', () => {
  it('is stored before a shutdown ends, under the one name of each player', async () => {
    const data = tempFolder();
    const server = await start({ data });
    const [eva, ota] = await pair(server, server, ['Eva', 'Ota']);
    ota.client.leave();
    await untilPhase([eva], 'over');
    await server.close();
    const me = visitor(mountHandler({ data }), { secret: eva.secret });
    expect((await me.call('GET', '/api/matches')).matches).toMatchObject([
      { format: 'duel', standings: [{ name: 'Eva' }, { name: 'Ota' }] },
    ]);
    expect((await me.call('GET', '/api/players/me')).name).toBe('Eva');
  });

  it('feeds the ladder if it was a quick one', async () => {
    const server = await start();
    const pages = ['Eva', 'Ota'].map((name) => openAt(server, 'quick', { name }));
    for (let match = 1; match <= 5; match++) {
      for (const page of pages) page.client.setReady(true);
      await soon(pages[1].view).toMatchObject({ phase: 'playing', matchNumber: match });
      pages[1].send({ type: 'resign' });
      await soon(() => pages.map((page) => page.stored.length)).toEqual([match, match]);
    }
    expect((await visitor(server).call('GET', '/api/ladder')).entries).toMatchObject([
      { name: 'Eva', wins: 5 },
      { name: 'Ota' },
    ]);
  });
});

describe("the owner's routes", () => {
  it('refuse a player', async () => {
    const handler = mountHandler({ ownerToken, tokenSecret });
    for (const caller of [visitor(handler), visitor(handler, { secret: '' }), await userOf(handler, 'eva')]) {
      for (const [method, path] of [
        ['POST', 'rooms'],
        ['GET', 'matches'],
        ['POST', 'matches/00/ban'],
      ]) {
        expect(
          (await caller.call(method, `/api/owner/${path}`, method === 'POST' ? {} : undefined)).status,
        ).toBe(401);
      }
    }
  });

  it.each([
    [{}, '"format" is missing'],
    [{ format: 'party' }, 'one of duel, battle, race, knockout'],
    [{ format: 'duel', players: ['a', 'b', 'c'] }, 'A duel has two players'],
    [{ format: 'race', players: ['a', 'a'] }, 'has a user twice'],
    [{ format: 'race', players: ['a', 'b'], startWith: 3 }, 'more than there are'],
    [{ format: 'race', startWith: 101 }, 'from 2 to 100'],
    [{ format: 'race', options: { mode: 'endless' } }, 'a mode or a goal that ends'],
    [{ format: 'battle', options: { mode: 'sprint' } }, 'only a race'],
    [{ format: 'duel', options: { startLevel: 99 } }, 'startLevel'],
    [{ format: 'duel', expiresAt: '2020-01-01 12:00 UTC' }, 'has passed'],
  ])('refuse the room %j', async (body, words) => {
    const answer = await ownerOf(mountHandler({ ownerToken })).call('POST', '/api/owner/rooms', body);
    expect(answer).toMatchObject({ status: 400, message: expect.stringContaining(words) });
  });
});
