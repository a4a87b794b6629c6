import { gameOptions, type GameState, type Handling, type Move } from '@kostky/rules';
import { dropDistance } from '@kostky/rules/internal';

interface Held {
  move: Move;
  source: string | undefined;
  /** In the game's own time, so that repeats do not depend on when a timer happens to fire. */
  dueAt: number;
}

export interface Repeat {
  press: (move: Move, source?: string) => void;
  release: (move: Move, source?: string) => void;
  releaseAll: () => void;
  /** Makes the repeats that are due. */
  run: () => void;
  msUntilNext: () => number;
}

/** The one repeat behind keys, pad and gamepad. `act` says whether the move changed the game. */
export function createRepeat(
  getGame: () => GameState,
  getHandling: () => Handling,
  act: (move: Move) => boolean,
): Repeat {
  let held: Held[] = [];

  const now = (): number => getGame().elapsedMs;
  const rateOf = (move: Move): number =>
    getHandling()[move === 'softDrop' ? 'softDropRateMs' : 'repeatRateMs'];
  /** The latest press wins: one sideways, one down. */
  const winners = (): Held[] =>
    [false, true].flatMap((down) => held.find(({ move }) => (move === 'softDrop') === down) ?? []);

  function run(): void {
    for (const entry of winners()) {
      if (entry.dueAt > now()) continue;
      const { move } = entry;
      const rate = rateOf(move);
      if (rate) {
        entry.dueAt = now() + rate;
        act(move);
      } else {
        // It stays due, so that it follows each turn, fall and new piece.
        const { pieces } = getGame();
        let slid = false;
        while (getGame().pieces === pieces && (move !== 'softDrop' || dropDistance(getGame())) && act(move)) {
          slid = true;
        }
        if (slid) return run();
      }
    }
  }

  function release(move: Move, source?: string): void {
    const before = winners();
    held = held.filter((entry) => entry.move !== move || entry.source !== source);
    for (const entry of winners()) {
      if (!before.includes(entry)) entry.dueAt = Math.max(entry.dueAt, now() + rateOf(entry.move));
    }
  }

  return {
    run,
    release,
    press(move, source) {
      const down = move === 'softDrop';
      const instant = down && !rateOf(move);
      if (down || move === 'left' || move === 'right') {
        const waits = !instant && (!down || gameOptions(getGame()).rules.softDropWaits);
        release(move, source);
        // Never due at once, or a delay of 0 would move twice on the press.
        const wait = waits ? getHandling().repeatDelayMs || rateOf(move) : rateOf(move);
        held.unshift({ move, source, dueAt: now() + wait });
      }
      if (!instant) act(move);
    },
    releaseAll() {
      held = [];
    },
    msUntilNext: () => Math.min(...winners().map(({ dueAt }) => (dueAt > now() ? dueAt - now() : Infinity))),
  };
}
