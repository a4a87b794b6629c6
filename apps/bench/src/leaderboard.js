// @ts-check
// What the benchmarks of the leaderboard share: a real server, games for it, and a caller that costs next to nothing.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createGame, reduce, suggestMoves } from 'kostky/engine';
import { ROOT } from '../../../packages/tooling/scripts/commands.js';
import { findProgram } from '../../../packages/tooling/scripts/programs.js';
import { startPostgres, startServerProcess } from '../../../packages/tooling/scripts/services.js';

/**
 * @typedef {{ folder: string, databaseUrl?: string }} Storage
 * @typedef {{ method: string, path: string, secret?: string, body?: object }} Call
 */

/** The pieces are fixed, so that one game of the bot's is legal with every seed. */
export const OPTIONS = /** @type {const} */ ({
  rules: 'modern',
  mode: 'ultra',
  setup: { queue: 'TJZOSLI'.repeat(36) },
});

/** @returns {import('kostky/engine').Action[]} two minutes, at two pieces a second */
export function twoMinuteGame() {
  /** @type {import('kostky/engine').Action[]} */
  const actions = [{ type: 'start' }];
  let state = reduce(createGame(OPTIONS), { type: 'start' });
  while (!state.outcome) {
    const moves = suggestMoves(state);
    for (const type of moves) {
      actions.push({ type: 'tick', ms: Math.ceil(500 / moves.length) }, { type });
      state = actions.slice(-2).reduce(reduce, state);
    }
  }
  assert.equal(state.outcome, 'goal', 'The bot topped out.');
  return actions;
}

export const OWNER_TOKEN = 'the-token-of-the-owner-in-a-benchmark';

/** @type {(player: number) => string} */
export const secretOf = (player) => `${player}`.padStart(32, 'x');

/**
 * Runs `work` on an empty SQLite, then on an empty PostgreSQL if there is one.
 * @param {(title: string, storage: Storage) => Promise<import('./report.js').Row[]>} work
 * @returns {Promise<import('./report.js').Row[]>}
 */
export async function onEachDatabase(work) {
  const folder = mkdtempSync(join(tmpdir(), 'kostky-bench-'));
  const postgres = findProgram('postgres') ? await startPostgres() : undefined;
  try {
    const rows = await work('SQLite', { folder });
    if (!postgres) return [...rows, { figure: 'PostgreSQL', kostky: 'not installed' }];
    return [...rows, ...(await work('PostgreSQL', { folder, databaseUrl: postgres.url }))];
  } finally {
    await postgres?.remove();
    rmSync(folder, { recursive: true });
  }
}

/**
 * @template Value
 * @param {Storage & { boards: string[], clockMs?: number, release?: string }} setup `clockMs` sets the server's clock
 *   off, and `release` is the `bin.js` of the last release, to run in place of this one
 * @param {(url: string) => Promise<Value>} work
 * @returns {Promise<Value>}
 */
export async function withServer({ folder, databaseUrl, boards, clockMs, release }, work) {
  const file = join(folder, 'config.mjs');
  const limits = { requestsPerMinute: 1e9, entriesPerMinute: 1e9 };
  const config = {
    data: folder,
    databaseUrl,
    ...(release
      ? { limits }
      : { limits: { ...limits, playerRequestsPerMinute: 1e9 }, ownerToken: OWNER_TOKEN }),
    boards: boards.map((name) => ({ name, options: OPTIONS })),
  };
  const clock = clockMs ? `const { now } = Date; Date.now = () => now() + ${clockMs};` : '';
  writeFileSync(file, `${clock} export default ${JSON.stringify(config)};`);
  const server = await startServerProcess(release ?? join(ROOT, 'packages/server/dist/bin.js'), [
    '--config',
    file,
  ]);
  try {
    return await work(server.url);
  } finally {
    await server.stop();
  }
}

/** @type {(url: string, call: Call) => Promise<any>} */
export async function ask(url, { method, path, secret, body }) {
  const headers = { Authorization: `Bearer ${secret}` };
  const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
  assert(response.ok, `${path} gave ${response.status}.`);
  return response.json();
}

/** @type {(call: Call) => Buffer} */
export function toBytes({ method, path, secret, body }) {
  const text = JSON.stringify(body) ?? '';
  const headers = `Host: bench\r\nAuthorization: Bearer ${secret}\r\nContent-Length: ${Buffer.byteLength(text)}`;
  return Buffer.from(`${method} ${path} HTTP/1.1\r\n${headers}\r\n\r\n${text}`);
}

/**
 * Sends each request once, over bare sockets: `fetch` would be slower than the server that it measures.
 * @param {string} url
 * @param {Buffer[]} requests
 * @param {{ status: number, connections: number }} how
 * @returns {Promise<number>} the milliseconds that all of them took
 */
export async function sendAll(url, requests, { status, connections }) {
  const { hostname, port } = new URL(url);
  const left = requests.values();
  const startedAt = performance.now();

  async function caller() {
    const socket = connect({ host: hostname, port: Number(port), noDelay: true }).setEncoding('latin1');
    const chunks = socket[Symbol.asyncIterator]();
    for (const request of left) {
      socket.write(request);
      let answer = '';
      while (!/\}(\r\n0\r\n\r\n)?$/.test(answer))
        answer += (await chunks.next()).value ?? assert.fail('The server hung up.');
      assert(answer.startsWith(`HTTP/1.1 ${status}`), answer);
    }
    socket.destroy();
  }

  await Promise.all(Array.from({ length: connections }, caller));
  return performance.now() - startedAt;
}

const fromServer = createRequire(join(ROOT, 'packages/server/package.json'));

/** @type {(storage: Storage, statements: string) => Promise<void>} */
export async function runSql({ folder, databaseUrl }, statements) {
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

/** @type {(storage: Storage, name: string) => Promise<Storage>} another empty database of the same kind */
export async function storageBeside({ folder, databaseUrl }, name) {
  mkdirSync(join(folder, name), { recursive: true });
  if (databaseUrl) await runSql({ folder, databaseUrl }, `create database ${name}`);
  return { folder: join(folder, name), databaseUrl: databaseUrl?.replace(/\w+$/, name) };
}
