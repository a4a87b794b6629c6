// @ts-check
import { createReplay } from 'kostky/engine';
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

const ROUNDS = 5;
const ENTRIES_A_ROUND = 700;
const EMPTY_A_ROUND = 15_000;
const CONNECTIONS = 16;
const boards = ['bench'];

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

/** @type {import('../report.js').Benchmark} */
export const measure = () =>
  onEachDatabase(async (title, storage) => {
    // A game cannot be longer than its seed is old.
    const entries = await withServer({ ...storage, boards, clockMs: -120_000 }, prepareEntries);
    const subjects = {
      empty: {
        status: 404,
        take: () => Array(EMPTY_A_ROUND).fill(toBytes({ method: 'GET', path: '/empty' })),
      },
      entries: { status: 201, take: () => entries.splice(0, ENTRIES_A_ROUND) },
    };
    const rates = await withServer({ ...storage, boards }, (url) =>
      interleave(ROUNDS, subjects, async ({ status, take }) => {
        const requests = take();
        return (
          (1000 * requests.length) / (await sendAll(url, requests, { status, connections: CONNECTIONS }))
        );
      }),
    );
    const share = ratios(rates.entries, rates.empty);
    return [
      { figure: `${title}: verified entries a second`, kostky: spread(rates.entries) },
      { figure: `${title}: answers of an empty route a second`, kostky: spread(rates.empty) },
      {
        figure: `${title}: entries, as a share of those`,
        kostky: spread(share),
        target: '≥ 0.1',
        met: median(share) >= 0.1,
      },
    ];
  });
