// @ts-check
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import {
  ask,
  onEachDatabase,
  runSql,
  secretOf,
  sendAll,
  storageBeside,
  toBytes,
  withServer,
} from '../leaderboard.js';
import { interleave, ratios, spread } from '../samples.js';

const REQUESTS_A_ROUND = 30;
const boards = ['bench'];
const secret = secretOf(0);
const LADDER = { method: 'GET', path: '/api/ladder', secret };

/** @type {(count: number) => string} the caller is in the middle */
const ratingsSql = (count) => `
  with recursive numbers(n) as (select cast(1 as bigint) union all select n + 1 from numbers where n < ${count - 1})
  insert into kostky_ratings (player, id, mu, sigma, cost, matches, wins)
  select 'player' || n, 'id' || n, 25, 3, -(n * 7919 % 2000), 5, 2 from numbers;
  insert into kostky_ratings (player, id, mu, sigma, cost, matches, wins)
  values ('${createHash('sha256').update(secret).digest('hex').slice(0, 32)}', 'own', 25, 3, -1000, 5, 2);`;

/** @type {(storage: import('../leaderboard.js').Storage, count: number) => Promise<import('../leaderboard.js').Storage>} */
async function filled(storage, count) {
  const own = await storageBeside(storage, `of_${count}`);
  await withServer({ ...own, boards }, (url) => ask(url, LADDER));
  await runSql(own, ratingsSql(count));
  return own;
}

/** @type {import('../report.js').Benchmark} */
export const measure = () =>
  onEachDatabase(async (title, storage) => {
    const [small, large] = [await filled(storage, 100_000), await filled(storage, 1_000_000)];
    return withServer({ ...small, boards }, (smallUrl) =>
      withServer({ ...large, boards }, async (largeUrl) => {
        const { own, entries } = await ask(largeUrl, LADDER);
        assert(
          entries.length === 10 && Math.abs(own.rank - 500_000) < 50_000,
          `The caller's rank is ${own.rank}.`,
        );
        const requests = Array(REQUESTS_A_ROUND).fill(toBytes(LADDER));
        const times = await interleave(
          5,
          { small: smallUrl, large: largeUrl },
          async (url) => (await sendAll(url, requests, { status: 200, connections: 1 })) / REQUESTS_A_ROUND,
        );
        return [
          { figure: `${title}: top ten and own rank among 100,000 players, ms`, kostky: spread(times.small) },
          {
            figure: `${title}: among 1,000,000, times as long`,
            kostky: spread(ratios(times.large, times.small)),
          },
        ];
      }),
    );
  });
