import { createGame, gameOptions, goalLeft, type GameState } from '../../engine.ts';

/** The way to the goal of a game that is ranked by time: rows, or points if the goal has no rows. */
export interface Way {
  length: number;
  doneIn: (state: GameState) => number;
}

function rowsLeft(state: GameState): number {
  const left = goalLeft(state);
  return left && 'lines' in left ? left.lines : 0;
}

export function wayOf(state: GameState): Way {
  const options = gameOptions(state);
  const length = rowsLeft(createGame(options));
  return length
    ? { length, doneIn: (now) => length - rowsLeft(now) }
    : { length: options.goal?.score ?? 0, doneIn: ({ score }) => score };
}
