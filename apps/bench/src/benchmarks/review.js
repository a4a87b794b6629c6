// @ts-check
import { RULES } from '../bot-play.js';
import { bundleForProduction } from '../bundle.js';
import {
  betterPlacesAhead,
  blundersIn,
  buryingsFound,
  mistakesIn,
  playGame,
  review,
  runsInOrder,
} from '../review-checks.js';
import { cpuMsPerCall, exact, rounded } from '../samples.js';

/** @typedef {import('../review-checks.js').Count} Count */
/** @typedef {import('../review-checks.js').Puzzle} Puzzle */

const SEEDS = [0, 1, 2];
const PIECES = 100;
const RANDOM_PERCENTS = [0, 10, 30];
const KINDS = /** @type {const} */ ([{ mode: 'marathon' }, { mode: 'sprint' }, { versus: true }]);
/** Two minutes at three pieces a second. */
const LONG_GAME = 360;

/** @type {(counts: Count[]) => Count} */
const total = (counts) => counts.reduce((sum, { hits, of }) => ({ hits: sum.hits + hits, of: sum.of + of }));

/** @type {(count: Count) => number} */
const percent = ({ hits, of }) => (100 * hits) / of;

/** @type {(count: Count) => string} */
const describe = (count) => `${rounded(percent(count))} % of ${exact(count.of)}`;

/** @returns {Promise<Puzzle[]>} */
async function setUps() {
  // The package does not export its puzzles.
  const { js } = await bundleForProduction(
    '../../../packages/react/src/features/training/puzzle/sets/all.ts',
  );
  /** @type {{ SETS: { name: string, puzzles: Puzzle[] }[] }} */
  const { SETS } = await import(`data:text/javascript,${encodeURIComponent(js)}`);
  return SETS.flatMap(({ name, puzzles }) => (/openers|slots|triples/.test(name) ? puzzles : []));
}

/** @type {import('../report.js').Benchmark} */
export async function measure() {
  const kindsByRules = RULES.map((rules) =>
    KINDS.flatMap((kind) => SEEDS.map((seed) => ({ rules, ...kind, seed }))),
  );
  const strongest = kindsByRules.map((all) => all.map((options) => playGame(options, PIECES)));
  const runs = kindsByRules.map((all) =>
    all.map((options) => RANDOM_PERCENTS.map((share) => playGame(options, PIECES, share))),
  );

  /** @type {(figure: string, counts: Count[], target: string, isMet: (percent: number) => boolean) => import('../report.js').Row} */
  function row(figure, counts, target, isMet) {
    const parts = counts.map((count) => rounded(percent(count))).join(', ');
    const kostky = `${describe(total(counts))} (${parts})`;
    return { figure, kostky, target, met: counts.every((count) => isMet(percent(count))) };
  }

  const order = runsInOrder(runs.flat());
  const blunders = blundersIn(await setUps());
  const long = playGame({ rules: 'modern', versus: true, seed: 0 }, LONG_GAME);
  const seconds = cpuMsPerCall(() => review(long.options, long.actions)) / 1000;
  return [
    row("Review, mistakes among the bot's pieces", strongest.map(mistakesIn), '≤ 3 %', (it) => it <= 3),
    row(
      'Review, burying drops called a mistake',
      strongest.map((games) => buryingsFound(games, 12)),
      '≥ 90 %',
      (it) => it >= 90,
    ),
    {
      figure: 'Review, runs in which accuracy falls with random drops',
      kostky: `${order.hits} of ${order.of}`,
      target: 'all',
      met: order.hits === order.of,
    },
    {
      figure: 'Review, blunders in openers and T-spin set-ups',
      kostky: `${blunders.hits} of ${blunders.of} pieces`,
      target: '0',
      met: !blunders.hits,
    },
    row(
      'Review, mistakes whose better place comes out ahead',
      runs.map((all) => betterPlacesAhead(all.flat())),
      '≥ 80 %',
      (it) => it >= 80,
    ),
    {
      figure: `Review, seconds for two minutes of versus (${LONG_GAME} pieces)`,
      kostky: rounded(seconds),
      target: '< 3',
      met: seconds < 3,
    },
  ];
}
