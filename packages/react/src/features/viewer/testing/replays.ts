import {
  createGame,
  createReplay,
  reduce,
  suggestMoves,
  type Action,
  type GameOptions,
} from '../../../engine.ts';

interface Plan {
  /** How many pieces the bot places. */
  pieces: number;
  msPerMove?: number;
  /** Then drops pieces where they spawn, until the game is over. */
  finish?: boolean;
}

/** The replay of a game that the bot plays at a person's pace. */
export function botReplay(options: GameOptions, { pieces, msPerMove = 120, finish = false }: Plan): string {
  const actions: Action[] = [];
  let state = createGame(options);
  const apply = (action: Action) => {
    actions.push(action);
    state = reduce(state, action);
  };

  apply({ type: 'start' });
  while (!state.outcome && (finish || state.pieces < pieces)) {
    const placed = state.pieces;
    for (const type of placed < pieces ? suggestMoves(state) : (['hardDrop'] as const)) {
      apply({ type: 'tick', ms: msPerMove });
      if (state.pieces > placed) break;
      apply({ type });
    }
  }
  return createReplay(options, actions);
}
