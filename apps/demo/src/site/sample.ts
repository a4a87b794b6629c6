import { createGame, createReplay, reduce, suggestMoves, type Action, type GameOptions } from 'kostky/engine';

const OPTIONS: GameOptions = { rules: 'modern', mode: 'sprint', seed: 1 };
const MOVE_MS = 130;

/** A replay for a visitor who has brought none: the bot's sprint, at the pace of a good player. */
export function playSample(): string {
  const actions: Action[] = [];
  let state = createGame(OPTIONS);
  const apply = (action: Action): void => {
    actions.push(action);
    state = reduce(state, action);
  };

  apply({ type: 'start' });
  while (!state.outcome) {
    const placed = state.pieces;
    for (const type of suggestMoves(state)) {
      apply({ type: 'tick', ms: MOVE_MS });
      if (state.pieces > placed) break;
      apply({ type });
    }
  }
  return createReplay(OPTIONS, actions);
}
