import { reduce, reduceMatch, type Action, type Match, type MatchAction, type Player } from '@kostky/rules';
import { msUntilNextMatchStep, PLAYERS } from '@kostky/rules/internal';
import type { OnChange, Reducer, Runtime } from '../types.ts';

export interface MatchHolder {
  match: Match;
}

/** Plays both games of a runtime through `reduceMatch`. A match has no pause: it only gets no time and no moves. */
export function matchReducer(runtime: Runtime, holder: MatchHolder): Reducer {
  const isPaused = (): boolean => PLAYERS.some((player) => runtime.play(player).game.status === 'paused');

  function step(action: MatchAction, onChange: OnChange): void {
    const before = holder.match;
    const match = (holder.match = reduceMatch(before, action));
    if (match === before) return;
    for (const event of match.events) {
      if (event.type !== 'played') continue;
      // Garbage is taken just before a tick, whose events must not be told twice.
      const game = match.games[event.player];
      onChange(
        event.player,
        event.action,
        game.events === event.events ? game : { ...game, events: event.events },
      );
    }
    if (match.status === 'playing') return;
    // The winner's game stops with no word of a pause.
    for (const player of PLAYERS)
      runtime.set(player, { game: reduce(match.games[player], { type: 'pause' }) });
  }

  function pauseOrResume(action: Action, onChange: OnChange): void {
    for (const player of holder.match.status === 'playing' ? PLAYERS : []) {
      const before = runtime.play(player).game;
      const game = reduce(before, action);
      if (game !== before) onChange(player, action, game);
    }
  }

  return {
    apply(index, action, onChange) {
      const { type } = action;
      if (type === 'pause' || type === 'resume') pauseOrResume(action, onChange);
      else if (isPaused() || type === 'garbage' || type === 'restart') return;
      else if (action.type === 'tick') step(action, onChange);
      else step({ type: action.type, player: index as Player } as MatchAction, onChange);
    },
    tick: (ms, onChange) => void (isPaused() || step({ type: 'tick', ms }, onChange)),
    msUntilStep: () => (isPaused() ? Infinity : msUntilNextMatchStep(holder.match)),
  };
}
