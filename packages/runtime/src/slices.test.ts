import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createBot, createGame, reduce, suggestMoves } from '@kostky/engine';
import { createRuntime, thinkInSlices } from './index.ts';

const game = reduce(createGame({ rules: 'modern', versus: true, seed: 2 }), { type: 'start' });

/** A bot whose every step takes a millisecond. */
function slowBot() {
  const bot = createBot({ strength: 5 });
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  return { ...bot, think: vi.fn((state) => (now++, bot.think(state))) };
}

function running() {
  const runtime = createRuntime([]);
  runtime.run();
  return runtime;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it('gives way after 2 ms, and comes to the choice of an unbroken search', () => {
  const [bot, onChosen] = [slowBot(), vi.fn()];
  thinkInSlices(running(), bot, () => game, onChosen);
  expect(bot.think).toHaveBeenCalledTimes(2);
  expect(onChosen).not.toHaveBeenCalled();
  vi.runAllTimers();
  expect(onChosen).toHaveBeenCalledExactlyOnceWith(suggestMoves(game, { strength: 5 }));
});

it('can be called off', () => {
  thinkInSlices(running(), slowBot(), () => game, vi.fn())();
  expect(vi.getTimerCount()).toBe(0);
});
