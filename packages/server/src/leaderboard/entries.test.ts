import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import type { LeaderboardConfig } from '../index.ts';
import { mountHandler, onEachDatabase } from '../testing/databases.ts';
import { fuzzRoutes } from '../testing/fuzz.ts';
import { playGame } from '../testing/games.ts';
import { visitor } from '../testing/visitor.ts';

const DAY = 86_400_000;
const OVERTIME = 600_000;
const setTime = (iso: string) => vi.setSystemTime(new Date(iso));
const wait = (ms: number) => vi.setSystemTime(Date.now() + ms);
const names = ({ entries }) => entries.map(({ rank, name }) => `${rank} ${name}`);

/** Ranked by time: the first piece clears the one line, so a game lasts as long as its pace. */
const DASH = { goal: { lines: 1 }, setup: { board: 'GGG....GGG', queue: 'I' } };
const BOARDS = [
  { name: 'classic' },
  { name: 'dash', options: DASH },
  { name: 'daily', options: DASH, daily: true },
];
const dash = (name: string, paceMs: number, board = 'dash') => ({ board, name, paceMs, pieces: 1 });

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-03-03T12:00:00Z') }));
afterEach(() => void vi.useRealTimers());

onEachDatabase((empty) => {
  async function open(config?: LeaderboardConfig) {
    const server = mountHandler({ ...(await empty()), boards: BOARDS, ...config });
    return [visitor(server), visitor(server), visitor(server)] as const;
  }

  describe('an entry', () => {
    it('has the figures of its replay, and none that the page claims', async () => {
      const [eva] = await open();
      const { replay, ...figures } = await eva.play('classic', { pieces: 20 });
      const claims = { name: 'Eva', replay, score: 1e9, rank: 0 };
      const { status, entry } = await eva.call('POST', '/api/boards/classic/entries', claims);

      expect(status).toBe(201);
      expect(entry).toEqual({
        id: expect.any(String),
        rank: 1,
        name: 'Eva',
        at: '2027-03-03T12:00:00.000Z',
        ...figures,
      });
      expect(await eva.list()).toMatchObject({ entries: [entry], own: entry });
      expect(await eva.call('GET', `/api/entries/${entry.id}/replay`)).toMatchObject({ replay });
    });

    it('is made once by twenty copies of its request, and is found again after its seed has expired', async () => {
      const [eva] = await open();
      const { replay } = await eva.play();
      const answers = await Promise.all(Array.from({ length: 20 }, () => eva.send(replay)));
      wait(8 * DAY);
      answers.push(await eva.send(` ${replay.slice(0, 30)}\r\n${replay.slice(30)}\n`));

      expect(answers.map(({ status }) => status).sort()).toEqual([...Array(20).fill(200), 201]);
      expect(new Set(answers.map(({ entry }) => JSON.stringify(entry))).size).toBe(1);
    });

    it('spends its seed on one of the games that race for it, and a refusal spends none', async () => {
      const [eva] = await open();
      const [seed] = await eva.seeds();
      const unfinished = playGame({ seed }, { pieces: 3, finish: false });
      expect(await eva.send(unfinished.replay)).toMatchObject({ status: 422, reason: 'unfinished' });

      const games = [120, 130, 140].map((paceMs) => playGame({ seed }, { paceMs }));
      const answers = await Promise.all(games.map(({ replay }) => eva.send(replay)));
      expect(answers.map(({ status, reason }) => reason ?? status).sort()).toEqual([
        201,
        'spentSeed',
        'spentSeed',
      ]);
    });

    it('needs a seed that was issued for its player and board, at most 7 days ago', async () => {
      const [eva, jan] = await open();
      const [first, second] = await eva.seeds();
      const reasonFor = async (seed, sender = eva) => (await sender.send(playGame({ seed }).replay)).reason;

      expect(await reasonFor(first, jan)).toBe('unknownSeed');
      expect(await reasonFor((await eva.seeds('dash'))[0])).toBe('unknownSeed');
      expect(await reasonFor(`z${first!.slice(1)}`)).toBe('unknownSeed');
      expect(await reasonFor(7)).toBe('unknownSeed');
      wait(7 * DAY - 1);
      expect(await reasonFor(first)).toBeUndefined();
      wait(1);
      expect(await reasonFor(second)).toBe('expiredSeed');
    });

    it('is refused if it is too fast, longer than its seed is old, short of its goal or of other rules', async () => {
      const [eva] = await open();
      expect((await eva.enter({ paceMs: 99 })).reason).toBe('tooFast');
      expect((await eva.enter({ paceMs: 100 })).status).toBe(201);

      const slow = await eva.play('classic', { paceMs: 800 });
      wait(slow.elapsedMs - 5001);
      expect((await eva.send(slow.replay)).reason).toBe('tooEarly');
      wait(1);
      expect((await eva.send(slow.replay)).status).toBe(201);

      const [other] = await open({ boards: [{ name: 'classic', options: { mode: 'sprint' } }] });
      expect((await other.enter()).reason).toBe('shortOfGoal');
      const [seed] = await eva.seeds();
      expect((await eva.send(playGame({ seed, startLevel: 9 }).replay)).reason).toBe('otherOptions');
    });

    it('comes only between the opening of its board and ten minutes after the closing', async () => {
      const times = { opensAt: '2027-03-03T14:00:00+01:00', closesAt: '2027-03-03T14:00:00Z' };
      const [eva] = await open({ boards: [{ name: 'classic', ...times }] });
      expect(await eva.call('POST', '/api/boards/classic/seeds')).toMatchObject({
        status: 403,
        reason: 'notOpen',
      });
      setTime('2027-03-03T13:00:00Z');
      const [inOvertime, late] = [await eva.play(), await eva.play()];
      expect((await eva.enter()).status).toBe(201);
      setTime(times.closesAt);
      expect((await eva.call('POST', '/api/boards/classic/seeds')).reason).toBe('closed');
      wait(OVERTIME - 1);
      expect((await eva.send(inOvertime.replay)).status).toBe(201);
      wait(1);
      expect(await eva.send(late.replay)).toMatchObject({ status: 403, reason: 'closed' });
      expect((await eva.list()).entries).toHaveLength(1);
    });

    it('has ten minutes to end if it began at the last moment that its seed allows', async () => {
      const [eva] = await open();
      const { seeds, expiresInMs } = await eva.call('POST', '/api/boards/classic/seeds');
      wait(expiresInMs + OVERTIME - 1);
      expect((await eva.send(playGame({ seed: seeds[0] }).replay)).status).toBe(201);
    });

    it('is told when to come again after the clock was set back', async () => {
      const [eva] = await open();
      const { replay, elapsedMs } = await eva.play();
      wait(elapsedMs - 10_000);
      const { reason, headers } = await eva.send(replay);
      expect([reason, headers.get('Retry-After')]).toEqual(['tooEarly', '5']);
      wait(5000);
      expect((await eva.send(replay)).status).toBe(201);
    });

    it.each([`'); drop table x; --`, '<b>&amp;"\\', '=1+1', '007', 'null', '👨‍👩‍👧 Žofie', 'ليلى'])(
      'keeps the name %s as text',
      async (name) => {
        const [eva] = await open();
        await eva.enter({ name });
        expect((await eva.list()).own.name).toBe(name);
      },
    );
  });

  describe('a ranking', () => {
    it("has each player's best, ties by who was first, and the caller's own below its end", async () => {
      const [eva, jan, ota] = await open();
      await eva.enter(dash('Eva', 500));
      await jan.enter(dash('Jan', 300));
      await ota.enter(dash('Ota', 400));
      expect((await eva.enter(dash('Eva', 300))).entry.rank).toBe(2);
      expect((await jan.enter(dash('Jan again', 300))).entry.rank).toBe(2);

      expect(names(await eva.list('', 'dash'))).toEqual(['1 Jan', '2 Eva', '3 Ota']);
      expect(await ota.list('limit=1', 'dash')).toMatchObject({
        entries: [{ name: 'Jan' }],
        own: { rank: 3, elapsedMs: 400 },
      });
      expect(await ota.list()).toMatchObject({ entries: [], own: null });
    });

    it('puts the higher score first', async () => {
      const [eva, jan] = await open();
      await eva.enter({ name: 'Eva' });
      await jan.enter({ name: 'Jan', pieces: 20 });
      expect(names(await eva.list())).toEqual(['1 Jan', '2 Eva']);
    });

    it('goes by the UTC day and the ISO week of receipt, also across a new year', async () => {
      const [eva, jan, ota] = await open();
      setTime('2026-12-27T23:59:59Z');
      await eva.enter(dash('Sunday', 100));
      setTime('2026-12-28T00:00:00Z');
      await jan.enter(dash('Monday', 200));
      setTime('2027-01-03T23:59:59Z');
      await ota.enter(dash('Today', 300));
      await eva.enter(dash('Slower', 400));

      expect(names(await eva.list('', 'dash'))).toEqual(['1 Sunday', '2 Monday', '3 Today']);
      expect(names(await eva.list('period=week', 'dash'))).toEqual(['1 Monday', '2 Today', '3 Slower']);
      expect(names(await eva.list('period=day', 'dash'))).toEqual(['1 Today', '2 Slower']);
    });

    it('loses all that a player asks to remove, and nothing else', async () => {
      const [eva, jan] = await open();
      const { entry } = await eva.enter(dash('Eva', 100));
      await eva.enter();
      await jan.enter(dash('Jan', 200));

      expect((await eva.call('DELETE', '/api/players/me')).status).toBe(204);
      expect(names(await eva.list('period=day', 'dash'))).toEqual(['1 Jan']);
      expect(await eva.list()).toMatchObject({ entries: [], own: null });
      expect((await eva.call('GET', `/api/entries/${entry.id}/replay`)).status).toBe(404);
    });
  });

  describe('the daily game', () => {
    it('has one seed for all, any number of tries, and no copies', async () => {
      const [eva, jan] = await open();
      const seeds = await eva.call('POST', '/api/boards/daily/seeds');
      expect(seeds).toMatchObject({ seeds: await jan.seeds('daily'), expiresInMs: DAY / 2 });
      expect(seeds.seeds).toHaveLength(1);

      expect((await eva.enter(dash('Eva', 300, 'daily'))).status).toBe(201);
      expect((await eva.enter(dash('Eva', 200, 'daily'))).status).toBe(201);
      expect((await eva.enter(dash('Eva', 200, 'daily'))).status).toBe(200);
      expect(await jan.enter(dash('Jan', 200, 'daily'))).toMatchObject({ status: 409, reason: 'copiedGame' });
      expect((await eva.list('', 'daily')).entries).toMatchObject([{ elapsedMs: 200 }]);
      wait(DAY);
      expect(await eva.seeds('daily')).not.toEqual(seeds.seeds);
    });

    it('closes ten minutes after midnight, and only then shows its replays', async () => {
      const [eva, jan] = await open();
      const [inTime, late] = [await eva.play('daily', dash('', 200)), await jan.play('daily', dash('', 300))];
      setTime('2027-03-04T00:09:59Z');
      const { entry } = await eva.send(inTime.replay, { board: 'daily' });
      const watch = () => jan.call('GET', `/api/entries/${entry.id}/replay`);
      expect(await watch()).toMatchObject({ status: 403, reason: 'dayOpen' });

      wait(1000);
      expect((await jan.send(late.replay, { board: 'daily' })).reason).toBe('expiredSeed');
      expect((await watch()).replay).toBe(inTime.replay);
      expect(names(await eva.list('', 'daily'))).toEqual([]);
      expect(names(await eva.list('date=2027-03-03', 'daily'))).toEqual(['1 Eva']);
      expect(names(await eva.list('date=yesterday', 'daily'))).toEqual(['1 Eva']);
    });
  });

  describe('an account', () => {
    const me = (caller) => caller.call('GET', '/api/players/me');

    it('is the browser on a site that has none, and comes with the time', async () => {
      const [eva] = await open();
      expect(await me(eva)).toMatchObject({ account: 'browser', now: '2027-03-03T12:00:00.000Z' });
    });

    it('keeps a page from acting for a user who has signed in since it asked', async () => {
      let user: string | undefined = 'eva@example.org';
      const server = mountHandler({ ...(await empty()), boards: BOARDS, identify: () => user });
      const { account } = await me(visitor(server));
      const page = visitor(server, { headers: { 'Kostky-Account': account } });
      const { replay } = await page.play('daily', dash('', 200));
      const [seed] = await page.seeds();
      const isOwn = async () => (await visitor(server).call('GET', `/api/boards/classic/seeds/${seed}`)).own;
      expect(account).toMatch(/^[\da-f]{32}$/);
      expect(await isOwn()).toBe(true);

      user = 'jan@example.org';
      const answers = [
        await page.send(replay, { board: 'daily' }),
        await page.call('POST', '/api/boards/classic/seeds'),
        await page.call('DELETE', '/api/players/me'),
      ];
      expect(answers).toMatchObject(Array(3).fill({ status: 409, reason: 'otherAccount' }));
      expect(await isOwn()).toBe(false);

      user = undefined;
      expect((await me(page)).account).toBe('guest');
    });
  });

  it('answers seeded nonsense with a 4xx that has a reason', async () => {
    await fuzzRoutes(mountHandler({ ...(await empty()), limits: { entriesPerMinute: 1e6 } }));
  });
});
