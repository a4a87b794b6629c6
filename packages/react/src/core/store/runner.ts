import {
  gameOptions,
  msUntilNextStep,
  reduce,
  type Action,
  type GameState,
  type Handling,
} from '@kostky/rules';
import { createRecorder, type Recorder } from '@kostky/rules/internal';
import { createRepeat, type Repeat } from '../input/repeat.ts';
import { createClock, type Clock } from './clock.ts';
import { createNotifier } from './notifier.ts';
import type { Driver, EndListener, EventListener, Session } from './types.ts';

/** Runs one game after another in real time: it applies actions, records them and tells listeners. */
export interface Runner {
  game: GameState;
  session: Session;
  recorder: Recorder;
  clock: Clock;
  /** When the last game ended, by `performance.now()`. */
  endedAt: number;
  /** The clock runs only while a provider is mounted. */
  mounted: boolean;
  repeater: Repeat;
  eventListeners: Set<EventListener>;
  endListeners: Set<EndListener>;
  /** Brings the game up to `time`, does `work`, then publishes all that happened. */
  transact: (work?: () => void, time?: number) => void;
  /** For use inside `transact`. Says whether the action changed the game. */
  apply: (action: Action) => boolean;
  /** For use inside `transact`. Puts another game in place of the current one. */
  replace: (game: GameState, driver: Driver) => void;
}

export function createRunner(first: GameState, getHandling: () => Handling, publish: () => void): Runner {
  const notifier = createNotifier();
  const clock = createClock(transact);
  const repeater = createRepeat(
    () => runner.game,
    getHandling,
    (type) => apply({ type }),
  );

  const isPlaying = (): boolean => runner.game.status === 'playing';
  const msUntilDue = (): number => Math.min(msUntilNextStep(runner.game), repeater.msUntilNext());

  function reportEnd(): void {
    const { score, level, lines, pieces, elapsedMs, outcome } = runner.game;
    const { driver, assisted } = runner.session;
    if (driver !== 'player') return;
    const replay = runner.recorder.text();
    notifier.queue(runner.endListeners, {
      score,
      level,
      lines,
      pieces,
      elapsedMs,
      outcome,
      replay,
      assisted,
    });
  }

  function apply(action: Action): boolean {
    const before = runner.game;
    const game = (runner.game = reduce(before, action));
    if (game === before) return false;
    runner.recorder.add(
      action.type === 'tick' ? { type: 'tick', ms: game.elapsedMs - before.elapsedMs } : action,
    );
    for (const event of game.events) notifier.queue(runner.eventListeners, event, game);
    if (!isPlaying()) repeater.releaseAll();
    if (game.status === 'over') {
      runner.endedAt = performance.now();
      reportEnd();
    }
    return true;
  }

  function transact(work?: () => void, time?: number): void {
    // Stopping at each step and repeat makes the game the same however late the timer fires.
    for (let ms = clock.take(time); ms > 0 && isPlaying();) {
      const step = Math.min(ms, msUntilDue());
      apply({ type: 'tick', ms: step });
      repeater.run();
      ms -= step;
    }
    try {
      work?.();
      repeater.run();
    } finally {
      // A replay brings its own time.
      clock.sleep(runner.mounted && isPlaying() && runner.session.driver !== 'replay' ? msUntilDue() : null);
      publish();
      notifier.flush();
    }
  }

  const runner: Runner = {
    game: first,
    session: { driver: 'player', assisted: false },
    recorder: createRecorder(gameOptions(first)),
    clock,
    endedAt: -Infinity,
    mounted: false,
    repeater,
    eventListeners: new Set(),
    endListeners: new Set(),
    transact,
    apply,
    replace(game, driver) {
      if (runner.game.pieces && !runner.game.outcome) reportEnd();
      repeater.releaseAll();
      runner.game = game;
      runner.session = { driver, assisted: driver === 'bot' };
      runner.recorder = createRecorder(gameOptions(game));
    },
  };
  return runner;
}
