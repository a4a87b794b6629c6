import { gameOptions, reduce, type Action, type GameState } from '@kostky/rules';
import { buildGame } from '@kostky/rules/internal';
import type { Request } from './events.ts';
import { createPlay, resultOf, type Driver, type Play, type Session } from './play.ts';
import type { Policy } from './policy.ts';
import type { Runtime } from './types.ts';

/** What the player, the site and its add-ons can do to one game, as far as the policy lets them. */
export interface Commands {
  /** Start, Resume or Restart, after a countdown of `countdownMs`. */
  request: (request: Request, countdownMs: number) => void;
  /** Applies an action for `driver`, who takes over by beginning a game. */
  drive: (driver: Driver, action: Action, time?: number) => void;
  /** Makes `game` the current one, paused unless a replay drives it. `actions` led to it. */
  load: (game: GameState, actions: readonly Action[], session: Session) => void;
  /** Goes back to a game that was left, paused. */
  restore: (left: Play) => void;
  /** Puts the game where `actions` lead from its beginning. */
  rewind: (actions: readonly Action[]) => void;
  /** Leaves the current game for a ready one of the player's. */
  reset: () => void;
  /** Puts `game` in the place of the player's ready one, if there is one. A countdown goes on. */
  replaceReady: (game: GameState) => void;
  markAssisted: () => void;
}

/** `nextGame` gives a ready game. */
export function createCommands(
  runtime: Runtime,
  index: number,
  nextGame: (seed?: number | string) => GameState,
): Commands {
  const play = (): Play => runtime.play(index);
  const policy = (): Policy => runtime.getState().policy;

  function replace(next: Play): void {
    const last = play();
    runtime.cancelCountdown();
    runtime.set(index, next);
    if (!last.game.pieces || last.game.outcome || last.session.driver !== 'player' || !policy().hasResult)
      return;
    runtime.queue(index, 'end', resultOf(last), last);
  }

  /** An update that puts another game in place, if the policy allows it. */
  const replacing = (work: () => void): void => void (policy().mayReplace && runtime.update(work));

  /** Leaves a game that `driver` can enter: the current one if it will do, or else a new one. */
  function prepare(driver: Driver, restarts: boolean, seed?: number | string): void {
    const { game, session } = play();
    // A ready game keeps the piece that its preview has shown, unless it is the first, whose seed is a stand-in.
    const isFirst = game === runtime.getInitialState().plays[index]?.game;
    const isShown = game.status === 'ready' && !isFirst && seed === undefined;
    const goesOn = !restarts && (game.status === 'playing' || game.status === 'paused');
    const keeps = session.driver === driver && (goesOn || (isShown && !(restarts && session.countdown)));
    if (!keeps) replace(createPlay(nextGame(seed), driver));
  }

  function drive(driver: Driver, action: Action): void {
    const { type } = action;
    const begins = type === 'start' || type === 'restart';
    if ((begins || type === 'resume') && !policy().mayReplace) return runtime.queue(index, 'request', type);
    if (begins) prepare(driver, type === 'restart', 'seed' in action ? action.seed : undefined);
    const { game, session } = play();
    if (session.driver !== driver) return;
    if (type === 'pause' && driver !== 'replay') return runtime.pause();
    if (begins || (type === 'resume' && game.status === 'paused')) runtime.cancelCountdown();
    runtime.apply(index, begins ? { type: game.status === 'paused' ? 'resume' : 'start' } : action);
  }

  return {
    request: (request, countdownMs) =>
      runtime.update(() => {
        if (!policy().mayStart) return runtime.queue(index, 'request', request);
        if (request !== 'resume') prepare('player', request === 'restart');
        const { game, session } = play();
        const canBegin = game.status === 'paused' || (game.status === 'ready' && request !== 'resume');
        if (canBegin && session.driver === 'player') runtime.begin(countdownMs);
      }),
    drive: (driver, action, time) => runtime.update(() => drive(driver, action), time),
    load: (game, actions, session) =>
      replacing(() => {
        const shown = session.driver === 'replay' ? game : reduce(game, { type: 'pause' });
        replace({ ...createPlay(shown, session.driver, actions), session });
      }),
    restore: (left) => replacing(() => replace({ ...left, game: reduce(left.game, { type: 'pause' }) })),
    rewind: (actions) =>
      replacing(() => {
        const game = actions.reduce(reduce, buildGame(gameOptions(play().game)));
        runtime.cancelCountdown();
        runtime.set(index, {
          ...createPlay(game, 'player', actions),
          session: { driver: 'player', assisted: true },
        });
      }),
    reset: () => replacing(() => replace(createPlay(nextGame(), 'player'))),
    replaceReady: (game) =>
      replacing(() => {
        const isReady = play().game.status === 'ready' && play().session.driver === 'player';
        if (isReady) runtime.set(index, createPlay(game, 'player'));
      }),
    markAssisted() {
      if (play().session.assisted) return;
      runtime.update(() => runtime.set(index, { session: { ...play().session, assisted: true } }));
    },
  };
}
