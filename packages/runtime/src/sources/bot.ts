import type { GameState, Move } from '@kostky/rules';
import { cleanUpAll, type Cleanup } from '../cleanup.ts';
import type { Log } from '../log.ts';
import { thinkInSlices, type Planner } from '../slices.ts';
import type { Runtime } from '../types.ts';

/** The bot's last move, or with no `move` the moment at which it took the game over. */
export interface LastMove {
  move?: Move;
  atMs: number;
}

/** Gives the game time at which the first of `moves` is due. */
export type Pace = (moves: readonly Move[], last: LastMove, game: GameState) => number;

/** Plays a game whenever the bot drives it and it runs, until the cleanup. */
export function addBot(runtime: Runtime, index: number, planner: Planner, pace: Pace): Cleanup {
  let log: Log | undefined;
  let last: LastMove;
  let made = 0;
  let dueMs = 0;
  /** The piece that the planner has moves for, by the number of locks before it. */
  let plannedPiece = -1;
  let cancelThinking: Cleanup | undefined;

  const game = (): GameState => runtime.play(index).game;
  const isPlaying = (): boolean =>
    game().status === 'playing' && runtime.play(index).session.driver === 'bot';

  function stopThinking(): void {
    cancelThinking?.();
    cancelThinking = undefined;
  }

  /** Thinking gets a task of its own, since a lock or a key brings enough work. */
  function think(): void {
    let cancelSlices: Cleanup | undefined;
    const cancelTask = runtime.after(0, () => {
      cancelSlices = thinkInSlices(runtime, planner, game, () => {
        plannedPiece = game().pieces;
        // No time passes between the choice and the moves.
        runtime.update(stopThinking, 0);
      });
    });
    cancelThinking = cleanUpAll(cancelTask, () => cancelSlices?.());
  }

  function makeDueMoves(): void {
    const { elapsedMs, pieces } = game();
    const moves = planner.moves(game(), made);
    dueMs = Infinity;
    for (const [at, move] of moves.entries()) {
      dueMs = pace(moves.slice(at), last, game());
      if (dueMs > elapsedMs) return;
      last = { move, atMs: elapsedMs };
      made++;
      runtime.apply(index, { type: move });
      if (game().pieces !== pieces) return act();
    }
  }

  function act(): void {
    if (!isPlaying()) return stopThinking();
    const { elapsedMs, pieces } = game();
    if (runtime.play(index).log !== log) {
      log = runtime.play(index).log;
      last = { atMs: elapsedMs };
      [made, dueMs, plannedPiece] = [0, 0, -1];
    }
    if (cancelThinking || elapsedMs < dueMs) return;
    if (plannedPiece === pieces && planner.think(game())) makeDueMoves();
    else think();
  }

  const removeSource = runtime.addSource({
    dueIn: () => (isPlaying() && dueMs > game().elapsedMs ? Math.ceil(dueMs - game().elapsedMs) : Infinity),
    act,
  });
  return cleanUpAll(removeSource, stopThinking);
}
