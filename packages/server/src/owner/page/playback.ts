import { createGame, parseReplay, reduce, type GameState } from '@kostky/rules';

export interface Playback {
  durationMs: number;
  /** An earlier time than the last one plays the game again from its start. */
  stateAt: (ms: number) => GameState;
}

export function openPlayback(replay: string): Playback | undefined {
  const parsed = parseReplay(replay);
  if (!parsed.ok) return undefined;
  const { options, actions } = parsed.value;
  const start = { state: createGame(options), index: 0, ms: 0 };
  let at = start;

  return {
    durationMs: actions.reduce((sum, action) => sum + (action.type === 'tick' ? action.ms : 0), 0),
    stateAt(wantedMs) {
      if (wantedMs < at.ms) at = start;
      for (let action = actions[at.index]; action; action = actions[at.index]) {
        const ms = at.ms + (action.type === 'tick' ? action.ms : 0);
        if (ms > wantedMs) return reduce(at.state, { type: 'tick', ms: Math.floor(wantedMs - at.ms) });
        at = { state: reduce(at.state, action), index: at.index + 1, ms };
      }
      return at.state;
    },
  };
}
