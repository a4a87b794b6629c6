import { expect, it } from 'vitest';
import { activePiece, createGame, goalLeft, heldPiece, msUntilNextStep, rankedBy } from './index.ts';
import { modeOf } from './internal.ts';
import { after, botGame, eventTypes, play, stack, times } from './testing/play.ts';

it("replaces the mode's goal, and keeps the rest of the mode", () => {
  expect(botGame({ mode: 'sprint', goal: { pieces: 130 } }, 999).game).toMatchObject({
    outcome: 'goal',
    pieces: 130,
    level: 1,
  });
  expect(play({ mode: 'ultra', gravity: false, goal: { lines: 1 } }, 1e6).status).toBe('playing');
  const dig = createGame({ mode: 'dig', goal: { ms: 5 } });
  expect([stack(dig).split('\n').length, goalLeft(dig)]).toEqual([10, { ms: 5 }]);
});

it('ends at the first figure to be met', () => {
  const options = { goal: { pieces: 2, ms: 100 } };
  expect(play(options, 'hardDrop', 99, 'hardDrop')).toMatchObject({ outcome: 'goal', elapsedMs: 99 });
  expect(play(options, 'hardDrop', 5000)).toMatchObject({ outcome: 'goal', elapsedMs: 100, pieces: 1 });
  expect(msUntilNextStep(play(options))).toBe(100);
});

it('sees a score that is reached by falling, with no lock', () => {
  const options = { goal: { score: 3 } };
  expect(play(options, 1e6)).toMatchObject({ outcome: 'goal', score: 3, elapsedMs: 2700, pieces: 0 });
  expect(play(options, ...times(9, 'softDrop'))).toMatchObject({ outcome: 'goal', score: 3 });
  expect(eventTypes(play(options, 'hardDrop'))).toEqual(['hardDrop', 'lock', 'gameOver']);
});

it('is met at the start if the setup has the lines', () => {
  expect(eventTypes(play({ goal: { lines: 5 }, setup: { lines: 5 } }))).toEqual(['start', 'gameOver']);
});

it.each([
  [{ lines: 7 }, 'time', { lines: 7 }],
  [{ score: 7 }, 'time', null],
  [{ pieces: 7 }, 'score', null],
  [{ score: 7, ms: 9 }, 'score', { ms: 9 }],
  [{ lines: 7, ms: 9 }, 'score', { lines: 7 }],
  [{}, 'score', { lines: 150 }],
])('%j in marathon is ranked by %s, with %j left', (goal, ranking, left) => {
  const game = play({ mode: 'marathon', goal });
  expect([rankedBy({ mode: 'marathon', goal }), modeOf(game).rankedBy, goalLeft(game)]).toEqual([
    ranking,
    ranking,
    left,
  ]);
  expect(modeOf(after(game, 'hardDrop'))).toBe(modeOf(game));
});

it('a setup can fill the hold, which can be used at once', () => {
  const game = play({ rules: 'modern', setup: { hold: 'T', queue: 'I' } });
  const swapped = after(game, 'hold');
  expect([heldPiece(game), heldPiece(swapped), activePiece(swapped)!.type]).toEqual(['T', 'I', 'T']);
});
