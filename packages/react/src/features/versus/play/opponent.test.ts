// @vitest-environment node
import { createLocalMatch, createPlay, createRuntime, LOCAL_MATCH } from '@kostky/runtime';
import { createBot, createMatch, suggestMoves } from 'kostky/engine';
import { expect, it, vi } from 'vitest';

const PIECE_MS = 2200;

/** One round of a beginner, who drops every `slipsEvery`th piece a column off. Says whether they won. */
function beginnerWins(strength: number, seed: number, slipsEvery: number) {
  const runtime = createRuntime(
    createMatch().games.map((game) => createPlay(game, 'player')),
    LOCAL_MATCH,
  );
  const match = createLocalMatch(runtime, {
    current: {
      nextSetup: () => ({ options: { seed, firstTo: 1 }, strength }),
      createBot: (strength) => createBot({ strength }),
      countdownMs: () => 0,
      isAttended: () => true,
      onMatchOver() {},
    },
  });
  const stops = [runtime.run(), match.mount()];
  runtime.update(() => runtime.queue(0, 'request', 'start'));
  while (!match.store.getState().result) {
    vi.advanceTimersByTime(PIECE_MS);
    const { game } = runtime.play(0);
    const moves = suggestMoves(game, { strength: 1 });
    if ((game.pieces + 1) % slipsEvery === 0) moves.splice(-1, 0, game.pieces % 2 ? 'left' : 'right');
    runtime.update(() => moves.forEach((type) => runtime.apply(0, { type })));
  }
  stops.forEach((stop) => stop());
  return match.store.getState().result!.winner === 0;
}

const winsOf12 = (strength: number, slipsEvery: number) =>
  Array.from({ length: 12 }, (_, seed) => beginnerWins(strength, seed, slipsEvery)).filter(Boolean).length;

it('loses to a beginner at the weakest strength, and less often at each next one', () => {
  vi.useFakeTimers();
  const [first, second, third] = [1, 2, 3].map((strength) => winsOf12(strength, 5));
  expect(first).toBeGreaterThanOrEqual(11);
  expect(second).toBeLessThan(first);
  expect(third).toBeLessThan(second);
}, 60_000);
