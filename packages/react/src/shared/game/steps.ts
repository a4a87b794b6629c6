import { msUntilNextStep, type Action, type GameState } from '../../engine.ts';

/** Cuts a tick at each step of time, so that no part locks two pieces. Play each part before asking for the next. */
export function* stepsOf(action: Action, current: () => GameState): Generator<Action> {
  if (action.type !== 'tick') return yield action;
  const endsAt = current().elapsedMs + action.ms;
  for (let game = current(); game.elapsedMs < endsAt && game.status === 'playing'; game = current()) {
    yield { type: 'tick', ms: Math.min(endsAt - game.elapsedMs, msUntilNextStep(game)) };
  }
}
