import { activePiece, reduce, suggestMoves, type GameState, type Move } from '../../engine.ts';

const placeOf = (state: GameState): string => JSON.stringify([state.pieces, activePiece(state)]);

/** Gives the bot's moves one at a time, and plans again whenever the piece is not where the last one left it. */
export function createPlanner(): (state: GameState) => Move {
  let plan: Move[] = [];
  let expected: string | undefined;

  return (state) => {
    if (!plan.length || placeOf(state) !== expected) plan = suggestMoves(state);
    const type = plan.shift()!;
    expected = placeOf(reduce(state, { type }));
    return type;
  };
}
