// @ts-check
import { createReplay } from 'kostky/engine';
import {
  ask,
  onEachDatabase,
  OPTIONS,
  secretOf,
  sendAll,
  storageBeside,
  toBytes,
  twoMinuteGame,
  withServer,
} from '../leaderboard.js';
import { interleave, ratios, spread } from '../samples.js';

const ROUNDS = 5;
const ENTRIES_A_ROUND = 700;
const EMPTY_A_ROUND = 15_000;
const CONNECTIONS = 16;
const boards = ['bench'];
/** The `bin.js` of a built earlier release, to measure beside this one. */
const release = process.env.KOSTKY_RELEASE_SERVER;

/** @type {(url: string) => Promise<Buffer[]>} ten entries for each player */
async function prepareEntries(url) {
  const actions = twoMinuteGame();
  const requests = [];
  for (let player = 0; requests.length < (ROUNDS + 1) * ENTRIES_A_ROUND; player++) {
    const call = { method: 'POST', secret: secretOf(player) };
    for (const seed of (await ask(url, { ...call, path: '/api/boards/bench/seeds' })).seeds) {
      const body = { name: 'Žofie', replay: createReplay({ ...OPTIONS, seed }, actions) };
      requests.push(toBytes({ ...call, path: '/api/boards/bench/entries', body }));
    }
  }
  return requests;
}

/** @typedef {{ url: string, status: number, take: () => Buffer[] }} Subject */

/**
 * Runs `work` while a server waits for the entries that `take` gives.
 * @template Value
 * @param {import('../leaderboard.js').Storage & { release?: string }} setup
 * @param {(entries: Subject) => Promise<Value>} work
 * @returns {Promise<Value>}
 */
async function withEntries(setup, work) {
  // A game cannot be longer than its seed is old.
  const entries = await withServer({ ...setup, boards, clockMs: -120_000 }, prepareEntries);
  return withServer({ ...setup, boards }, (url) =>
    work({ url, status: 201, take: () => entries.splice(0, ENTRIES_A_ROUND) }),
  );
}

/** @type {(title: string, entries: Subject, released?: Subject) => Promise<import('../report.js').Row[]>} */
async function compare(title, entries, released) {
  const take = () => Array(EMPTY_A_ROUND).fill(toBytes({ method: 'GET', path: '/empty' }));
  /** @type {Record<string, Subject>} */
  const subjects = { empty: { url: entries.url, status: 404, take }, entries, ...(released && { released }) };
  const rates = await interleave(ROUNDS, subjects, async ({ url, status, take }) => {
    const requests = take();
    return (1000 * requests.length) / (await sendAll(url, requests, { status, connections: CONNECTIONS }));
  });
  const { entries: own = [], empty = [], released: earlier } = rates;
  return [
    { figure: `${title}: verified entries a second`, kostky: spread(own) },
    { figure: `${title}: answers of an empty route a second`, kostky: spread(empty) },
    { figure: `${title}: entries, as a share of those`, kostky: spread(ratios(own, empty)) },
    ...(earlier
      ? [
          {
            figure: `${title}: entries, times as many as the last release`,
            kostky: spread(ratios(own, earlier)),
          },
        ]
      : []),
  ];
}

/** @type {import('../report.js').Benchmark} */
export const measure = () =>
  onEachDatabase((title, storage) =>
    withEntries(storage, async (entries) => {
      if (!release) return compare(title, entries);
      const setup = { ...(await storageBeside(storage, 'released')), release };
      return withEntries(setup, (released) => compare(title, entries, released));
    }),
  );
