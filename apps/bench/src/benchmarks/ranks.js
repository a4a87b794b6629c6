// @ts-check
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createReplay } from 'kostky/engine';
import { ROOT } from '../../../../packages/tooling/scripts/commands.js';
import {
  ask,
  onEachDatabase,
  OPTIONS,
  secretOf,
  sendAll,
  toBytes,
  twoMinuteGame,
  withServer,
} from '../leaderboard.js';
import { interleave, median, ratios, spread } from '../samples.js';

const REQUESTS_A_ROUND = 100;
const boards = ['bench'];
const secret = secretOf(0);
const TOP_TEN = { method: 'GET', path: '/api/boards/bench/entries', secret };
const fromServer = createRequire(join(ROOT, 'packages/server/package.json'));

/** @type {(storage: import('../leaderboard.js').Storage, statements: string) => Promise<void>} */
async function runSql({ folder, databaseUrl }, statements) {
  if (databaseUrl) {
    const client = new (fromServer('pg').Client)(databaseUrl);
    await client.connect();
    await client.query(statements);
    // As its autovacuum would have by then.
    await client.query('vacuum analyze');
    await client.end();
  } else {
    const database = new (fromServer('libsql'))(join(folder, 'kostky.sqlite'));
    database.exec(`pragma cache_size = -400000; ${statements}`);
    database.close();
  }
}

/**
 * Each entry is another player's, and half of them beat `score`. They go straight into the tables, without replays.
 * @type {(count: number, score: number) => string}
 */
const othersSql = (count, score) => `
  with recursive numbers(n) as (select cast(1000000 as bigint) union all select n + 1 from numbers where n < ${1e6 + count - 2})
  insert into kostky_entries (id, board, player, name, score, lines, elapsed_ms, cost, received_at, replay)
  select 'id' || n, 'bench', 'player' || n, 'Jan', n * 7919 % ${2 * score}, 0, 120000, -(n * 7919 % ${2 * score}), 0, ''
  from numbers;
  insert into kostky_bests select player, board, cost, seq from kostky_entries where name = 'Jan';`;

/** @type {(storage: import('../leaderboard.js').Storage, count: number) => Promise<import('../leaderboard.js').Storage>} */
async function filled({ folder, databaseUrl }, count) {
  const own = { folder: join(folder, `${count}`), databaseUrl: databaseUrl?.replace(/\w+$/, `of_${count}`) };
  mkdirSync(own.folder, { recursive: true });
  if (databaseUrl) await runSql({ folder, databaseUrl }, `create database of_${count}`);

  const call = { method: 'POST', secret };
  const { seeds } = await withServer({ ...own, boards, clockMs: -120_000 }, (url) =>
    ask(url, { ...call, path: '/api/boards/bench/seeds' }),
  );
  const body = { name: 'Žofie', replay: createReplay({ ...OPTIONS, seed: seeds[0] }, twoMinuteGame()) };
  const { entry } = await withServer({ ...own, boards }, (url) => ask(url, { ...TOP_TEN, ...call, body }));
  await runSql(own, othersSql(count, entry.score));
  return own;
}

/** @type {import('../report.js').Benchmark} */
export const measure = () =>
  onEachDatabase(async (title, storage) => {
    const [small, large] = [await filled(storage, 100_000), await filled(storage, 1_000_000)];
    const requests = Array(REQUESTS_A_ROUND).fill(toBytes(TOP_TEN));

    const times = await withServer({ ...small, boards }, (smallUrl) =>
      withServer({ ...large, boards }, async (largeUrl) => {
        const { entries, own } = await ask(largeUrl, TOP_TEN);
        assert(
          entries.length === 10 && Math.abs(own.rank - 500_000) < 25_000,
          `The caller's rank is ${own.rank}.`,
        );
        return interleave(
          9,
          { small: smallUrl, large: largeUrl },
          async (url) => (await sendAll(url, requests, { status: 200, connections: 1 })) / REQUESTS_A_ROUND,
        );
      }),
    );
    const growth = ratios(times.large, times.small);
    return [
      { figure: `${title}: top ten and own rank among 100,000, ms`, kostky: spread(times.small) },
      {
        figure: `${title}: among 1,000,000, times as long`,
        kostky: spread(growth),
        target: '< 2',
        met: median(growth) < 2,
      },
    ];
  });
