import type { Bot, GameState, Move } from '../engine.ts';

/** How long a search may keep the main thread at a time. */
const SLICE_MS = 2;

/** Runs `steps` in slices, of which the first is at once, and gives their result to `onDone`. Returns the undo. */
export function runInSlices<Result>(
  steps: Iterator<unknown, Result>,
  onDone: (result: Result) => void,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function run(): void {
    const endsAt = performance.now() + SLICE_MS;
    let step = steps.next();
    for (; !step.done; step = steps.next()) {
      if (performance.now() >= endsAt) return void (timer = setTimeout(run));
    }
    onDone(step.value);
  }

  run();
  return () => clearTimeout(timer);
}

/**
 * Lets a bot choose its moves in slices, between which the page hears its keys. `onChosen` gets them for the game as
 * it stands by then, and at once if one slice is enough. Returns the undo.
 */
export function thinkInSlices(
  bot: Bot,
  getState: () => GameState,
  onChosen: (moves: Move[]) => void,
): () => void {
  function* think(): Generator<void, Move[]> {
    while (!bot.think(getState())) yield;
    return bot.moves(getState());
  }

  return runInSlices(think(), onChosen);
}
