// Searches for better weights for the attacking bot, and prints them for src/attack/weights.ts.
// Run it with `npx tsx packages/analysis/scripts/tune.ts`. The same arguments always give the same weights.
import { createGame, reduce, type GameState } from '@kostky/rules';
import { draw, type Game } from '@kostky/rules/internal';
import { parseArgs } from 'node:util';
import { chooseAttack } from '../src/attack/search.ts';
import { SKILLS, type Skill } from '../src/attack/strengths.ts';
import { WEIGHTS, type Weights } from '../src/attack/weights.ts';
import { movesAlong } from '../src/search.ts';

const { values } = parseArgs({
  options: {
    generations: { type: 'string', default: '20' },
    pairs: { type: 'string', default: '8' },
    pieces: { type: 'string', default: '300' },
    strength: { type: 'string', default: '6' },
  },
});
const [generations, pairs, pieces, strength] = [
  values.generations,
  values.pairs,
  values.pieces,
  values.strength,
].map(Number) as [number, number, number, number];
const skill = SKILLS[strength - 1];
if (!skill || ![generations, pairs, pieces].every((count) => Number.isInteger(count) && count > 0)) {
  throw new Error('--strength must be from 1 to 10, and the other options whole numbers from 1.');
}

/** A trial changes each weight by this share of its size, up or down. */
const SPREAD = 0.3;
const SMALLEST_SIZE = 10;
/** The rows of attack that a top-out is as bad as losing. */
const TOP_OUT_ROWS = 15;
const NAMES = Object.keys(WEIGHTS) as (keyof Weights)[];

function placePiece(state: GameState, bot: Skill): GameState {
  const steps = chooseAttack(state as Game, bot);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return movesAlong(step.value).reduce((game, type) => reduce(game, { type }), state);
}

/** Attack a piece, less the top-outs. In the last third, 0.3 rows of garbage arrive for each piece. */
function fitness(bot: Skill, seed: number): number {
  const dice = { random: seed };
  let game = reduce(createGame({ rules: 'modern', versus: true, gravity: false, seed }), { type: 'start' });
  let rows = 0;
  for (let piece = 0; piece < pieces; piece++) {
    if (piece > (pieces * 2) / 3 && piece % 10 === 0) {
      game = reduce(game, { type: 'garbage', rows: 3, hole: draw(dice, 10) });
    }
    game = placePiece(reduce(game, { type: 'tick', ms: 500 }), bot);
    for (const event of game.events) {
      if (event.type === 'clear') rows += event.attack!.sent + event.attack!.cancelled;
    }
    if (!game.outcome) continue;
    rows -= TOP_OUT_ROWS;
    game = reduce(game, { type: 'restart', seed: `${seed}:${piece}` });
  }
  return rows / pieces;
}

const moved = (weights: Weights, shares: number[]): Weights =>
  Object.fromEntries(
    NAMES.map((name, index) => [
      name,
      Math.round(weights[name] + shares[index]! * Math.max(SMALLEST_SIZE, Math.abs(weights[name]))),
    ]),
  ) as Weights;

// An evolution strategy: two opposite trials play the same pieces, and the weights move towards the better.
const dice = { random: 1 };
let weights = WEIGHTS;
for (let generation = 0; generation < generations; generation++) {
  const trials = Array.from({ length: pairs }, () => {
    const shares = NAMES.map(() => (draw(dice, 2) ? SPREAD : -SPREAD));
    // Far from the seeds of the benchmark.
    const seed = 1e6 + draw(dice, 1e9);
    const [up, down] = [shares, shares.map((share) => -share)].map((change) =>
      fitness({ ...skill, weights: moved(weights, change) }, seed),
    ) as [number, number];
    return { shares, gain: up - down, mean: (up + down) / 2 };
  });
  const scale = trials.reduce((sum, { gain }) => sum + Math.abs(gain), 0) || 1;
  weights = moved(
    weights,
    NAMES.map((_, index) => trials.reduce((sum, { shares, gain }) => sum + shares[index]! * gain, 0) / scale),
  );
  const mean = trials.reduce((sum, trial) => sum + trial.mean, 0) / pairs;
  console.log(`${generation + 1}: ${mean.toFixed(3)} ${JSON.stringify(weights)}`);
}
