import { beforeAll, describe, expect, it } from 'vitest';
import { OPENERS } from '../../../packages/react/src/features/training/puzzle/sets/openers.ts';
import { SLOTS } from '../../../packages/react/src/features/training/puzzle/sets/slots.ts';
import { RULES } from './bot-play.js';
import {
  betterPlacesAhead,
  blundersIn,
  buryingsFound,
  mistakesIn,
  playGame,
  runsInOrder,
} from './review-checks.js';

describe('the five checks of the review, on a few games', () => {
  const kinds = RULES.flatMap((rules) => [
    { rules, mode: 'marathon' as const, seed: 1 },
    { rules, versus: true, seed: 1 },
  ]);
  let clean, runs;
  beforeAll(() => {
    clean = kinds.map((options) => playGame(options, 20));
    runs = kinds.map((options) => [0, 10, 30].map((share) => playGame(options, 30, share)));
  }, 60_000);

  it("calls at most 3 % of the strongest bot's pieces a mistake", () => {
    const { hits, of } = mistakesIn(clean);
    expect(of).toBe(120);
    expect(hits / of).toBeLessThanOrEqual(0.03);
  });

  it('calls nine in ten drops that bury two cells a mistake', () => {
    const { hits, of } = buryingsFound(clean, 5);
    expect(of).toBeGreaterThan(15);
    expect(hits / of).toBeGreaterThanOrEqual(0.9);
  });

  it('gives less accuracy for more random drops', () => {
    expect(runsInOrder(runs)).toEqual({ hits: 6, of: 6 });
  });

  it('finds no blunder in an opener or a T-spin set-up', () => {
    const { hits, of } = blundersIn([...OPENERS, ...SLOTS]);
    expect(of).toBeGreaterThan(40);
    expect(hits).toBe(0);
  });

  it('names better places from which the bot does better, four times in five', () => {
    const { hits, of } = betterPlacesAhead(runs.flat());
    expect(of).toBeGreaterThan(25);
    expect(hits / of).toBeGreaterThanOrEqual(0.8);
  });
});
