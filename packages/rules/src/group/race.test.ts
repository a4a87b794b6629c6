import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createReplay, verifyReplay, type Action } from '../index.ts';
import { createRace, isRacing, raceOrder, reduceRace, type Race } from './race.ts';

const step = (race: Race, player: number, step) => reduceRace(race, { type: 'step', player, step });
/** The first lock reaches the goal. */
const ONE_DROP = {
  rules: 'modern',
  gravity: false,
  goal: { lines: 1 },
  setup: { board: 'GGGGGGGGGG' },
} as const;
const finishAt = (race: Race, player: number, ms: number) =>
  step(step(race, player, { type: 'tick', ms }), player, { type: 'hardDrop' });

it('ends a race for time 60 s after half have finished, in whatever order they were heard of', () => {
  let race = finishAt(createRace(ONE_DROP, 5), 0, 30_000);
  race = finishAt(race, 1, 10_000);
  expect(race.endMs).toBe(600_000);
  race = finishAt(finishAt(race, 2, 40_000), 3, 20_000);
  expect([race.endMs, race.isOver]).toEqual([90_000, false]);
  race = finishAt(race, 4, 95_000);
  expect([race.isOver, race.games[4].elapsedMs, raceOrder(race.games)]).toEqual([
    true,
    90_000,
    [1, 3, 0, 2, 4],
  ]);
});

it('ends at ten minutes if nobody finishes', () => {
  const race = [0, 1].reduce((before, player) => finishAt(before, player, 700_000), createRace(ONE_DROP, 2));
  expect([race.isOver, race.games.map(({ elapsedMs }) => elapsedMs)]).toEqual([true, [600_000, 600_000]]);
});

it('puts those who fall short after, by how far they got, and ranks a timed race by score', () => {
  let race = step(createRace({ ...ONE_DROP, goal: { lines: 2 } }, 3), 1, { type: 'hardDrop' });
  race = step(race, 2, { type: 'softDrop' });
  expect(raceOrder(race.games)).toEqual([1, 2, 0]);
  const ultra = step(createRace({ rules: 'modern', mode: 'ultra' }, 3), 2, { type: 'hardDrop' });
  expect(raceOrder(ultra.games)).toEqual([2, 0, 1]);
});

it('gives a total order with the finishers first, moves no game that has stopped, and leaves games that verify', () => {
  const act = fc.tuple(
    fc.nat(5),
    fc.constantFrom('hardDrop', 'left', 'tick', 'tick', 'forfeit'),
    fc.integer({ min: 1, max: 50_000 }),
  );
  fc.assert(
    fc.property(fc.array(act, { maxLength: 40 }), (acts) => {
      let race = createRace(ONE_DROP, 6);
      const logs = race.games.map(() => [{ type: 'start' }] as Action[]);
      for (const [player, type, ms] of acts) {
        const before = race;
        race = type === 'forfeit' ? reduceRace(race, { type, player }) : step(race, player, { type, ms });
        if (!isRacing(before, player)) expect(race).toBe(before);
        if (race === before || type === 'forfeit') continue;
        // The end of the race cuts a tick short.
        logs[player].push({
          type,
          ms: race.games[player].elapsedMs - before.games[player].elapsedMs,
        } as Action);
      }
      race.games.forEach(({ score, elapsedMs, outcome }, player) => {
        const replay = createReplay(ONE_DROP, logs[player]);
        expect(verifyReplay(replay)).toMatchObject({ ok: true, value: { score, elapsedMs, outcome } });
      });
      const order = raceOrder(race.games);
      expect([...order].sort()).toEqual([0, 1, 2, 3, 4, 5]);
      const times = order.map((player) =>
        race.games[player].outcome === 'goal' ? race.games[player].elapsedMs : 1e9,
      );
      expect(times).toEqual([...times].sort((a, b) => a - b));
    }),
    { seed: 24 },
  );
});
