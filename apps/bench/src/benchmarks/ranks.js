// @ts-check
import assert from 'node:assert/strict';
import { createReplay } from 'kostky/engine';
import {
  ask,
  onEachDatabase,
  OPTIONS,
  OWNER_TOKEN,
  runSql,
  storageBeside,
  secretOf,
  sendAll,
  toBytes,
  twoMinuteGame,
  withServer,
} from '../leaderboard.js';
import { interleave, ratios, spread } from '../samples.js';

const REQUESTS_A_ROUND = 30;
const boards = ['bench'];
const secret = secretOf(0);
const TOP_TEN = { method: 'GET', path: '/api/boards/bench/entries', secret };

/**
 * Each entry is another player's, and half of them beat `score`. They go straight into the tables, without replays.
 * @type {(count: number, score: number) => string}
 */
const othersSql = (count, score) => `
  with recursive numbers(n) as (select cast(1000000 as bigint) union all select n + 1 from numbers where n < ${1e6 + count - 2})
  insert into kostky_entries (id, board, player, name, score, lines, elapsed_ms, cost, received_at, replay)
  select 'id' || n, 'bench', 'player' || n, 'Jan', n * 7919 % ${2 * score}, 0, 120000, -(n * 7919 % ${2 * score}), 0, ''
  from numbers;
  insert into kostky_bests select player, board, cost, seq from kostky_entries where name = 'Jan';
  insert into kostky_feed (type, id) select 'entry', id from kostky_entries where name = 'Jan' order by seq;`;

/** @type {(storage: import('../leaderboard.js').Storage, count: number) => Promise<import('../leaderboard.js').Storage>} */
async function filled(storage, count) {
  const own = await storageBeside(storage, `of_${count}`);
  const call = { method: 'POST', secret };
  const { seeds } = await withServer({ ...own, boards, clockMs: -120_000 }, (url) =>
    ask(url, { ...call, path: '/api/boards/bench/seeds' }),
  );
  const body = { name: 'Žofie', replay: createReplay({ ...OPTIONS, seed: seeds[0] }, twoMinuteGame()) };
  const { entry } = await withServer({ ...own, boards }, (url) => ask(url, { ...TOP_TEN, ...call, body }));
  await runSql(own, othersSql(count, entry.score));
  return own;
}

/** @type {(path: string) => import('../leaderboard.js').Call} */
const asOwner = (path) => ({ method: 'GET', path: `/api/owner/${path}`, secret: OWNER_TOKEN });

const LISTS = {
  'top ten and own rank': TOP_TEN,
  '100 items of the feed': asOwner('feed?after=90000'),
  "the owner's 25 entries of a board": asOwner('entries?board=bench&before=90000'),
  "the owner's top 25": asOwner('entries?board=bench&period=all'),
};

/** @type {import('../report.js').Benchmark} */
export const measure = () =>
  onEachDatabase(async (title, storage) => {
    const [small, large] = [await filled(storage, 100_000), await filled(storage, 1_000_000)];

    return withServer({ ...small, boards }, (smallUrl) =>
      withServer({ ...large, boards }, async (largeUrl) => {
        const { own } = await ask(largeUrl, TOP_TEN);
        assert(Math.abs(own.rank - 500_000) < 25_000, `The caller's rank is ${own.rank}.`);

        const rows = [];
        for (const [name, call] of Object.entries(LISTS)) {
          const { entries, items } = await ask(largeUrl, call);
          assert((entries ?? items).length >= 10, `${call.path} gave too few rows.`);
          const requests = Array(REQUESTS_A_ROUND).fill(toBytes(call));
          const times = await interleave(
            9,
            { small: smallUrl, large: largeUrl },
            async (url) => (await sendAll(url, requests, { status: 200, connections: 1 })) / REQUESTS_A_ROUND,
          );
          const growth = ratios(times.large, times.small);
          rows.push(
            { figure: `${title}: ${name} among 100,000, ms`, kostky: spread(times.small) },
            { figure: `${title}: among 1,000,000, times as long`, kostky: spread(growth) },
          );
        }
        return rows;
      }),
    );
  });
