import type { Bot, GameState, Move } from '../engine.ts';

/** How long a bot may keep the main thread at a time. */
const SLICE_MS = 2;

/**
 * Lets a bot choose its moves in slices, between which the page hears its keys. `onChosen` gets them for the game as
 * it stands by then, and at once if one slice is enough. Returns the undo.
 */
export function thinkInSlices(
  bot: Bot,
  getState: () => GameState,
  onChosen: (moves: Move[]) => void,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function think(): void {
    const state = getState();
    const endsAt = performance.now() + SLICE_MS;
    while (!bot.think(state)) {
      if (performance.now() >= endsAt) return void (timer = setTimeout(think));
    }
    onChosen(bot.moves(state));
  }

  think();
  return () => clearTimeout(timer);
}
