import type { GameState, Move } from '@kostky/rules';
import type { Cleanup } from './cleanup.ts';
import type { Runtime } from './types.ts';

/** How long a search may keep the main thread at a time. */
const SLICE_MS = 2;

type Timing = Pick<Runtime, 'clock' | 'after'>;

/** Whatever chooses moves: a bot, or a solution that is already known. */
export interface Planner {
  /** Does a tiny step of choosing, and says whether the moves are ready. */
  think: (game: GameState) => boolean;
  /** The moves from where the piece is now. `made` counts those that have been made in this game. */
  moves: (game: GameState, made?: number) => Move[];
}

/** Runs `steps` in slices, of which the first is at once, and gives their result to `onDone`. */
export function runInSlices<Result>(
  { clock, after }: Timing,
  steps: Iterator<unknown, Result>,
  onDone: (result: Result) => void,
  sliceMs = SLICE_MS,
): Cleanup {
  let cancel: Cleanup | undefined;

  function run(): void {
    const endsAt = clock.now() + sliceMs;
    let step = steps.next();
    for (; !step.done; step = steps.next()) {
      if (clock.now() >= endsAt) return void (cancel = after(0, run));
    }
    onDone(step.value);
  }

  run();
  return () => cancel?.();
}

/** Lets a planner choose in slices, between which the page hears its keys. The moves suit the game as it is by then. */
export function thinkInSlices(
  timing: Timing,
  planner: Planner,
  getGame: () => GameState,
  onChosen: (moves: Move[]) => void,
): Cleanup {
  function* think(): Generator<void, Move[]> {
    while (!planner.think(getGame())) yield;
    return planner.moves(getGame());
  }

  return runInSlices(timing, think(), onChosen);
}
