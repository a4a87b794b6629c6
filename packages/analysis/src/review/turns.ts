// Cuts a replay into turns: one for each piece, from its spawn to its lock.
import {
  createGame,
  msUntilNextStep,
  parseReplay,
  reduce,
  type Action,
  type GameState,
  type Result,
} from '@kostky/rules';
import { playActions, type Game } from '@kostky/rules/internal';

/** Of a longer game only the last so many pieces are reviewed. A marathon has about 400. */
export const MAX_PIECES = 2000;
const ACTIONS_PER_STEP = 200;

export interface Turn {
  /** The game when the piece appeared. */
  readonly start: GameState;
  /** The game just after the hold, if the player used it. */
  readonly swapped?: GameState;
  /** The game just after the lock, with its events. */
  readonly end: GameState;
}

/** Takes each state of a game in order, and gives a turn whenever one has ended. */
export function createTurnReader(start: GameState): (state: GameState) => Turn | undefined {
  let swapped: GameState | undefined;
  return (state) => {
    if (state.pieces === start.pieces) {
      if (!swapped && (state as Game).position.holdUsed) swapped = state;
      return undefined;
    }
    const turn = { start, swapped, end: state };
    [start, swapped] = [state, undefined];
    return turn;
  };
}

export interface Turns {
  /** The last `MAX_PIECES` at most. */
  readonly turns: Turn[];
  readonly end: GameState;
}

/** Refuses a bad replay as `verifyReplay` does. */
export function* readTurns(replay: string): Generator<void, Result<Turns>> {
  const parsed = parseReplay(replay);
  if (!parsed.ok) return parsed;
  const { options, actions } = parsed.value;
  let state = createGame(options);
  const read = createTurnReader(reduce(state, { type: 'start' }));
  const turns: Turn[] = [];

  function note(after: GameState): void {
    const turn = read(after);
    if (turn && turns.push(turn) === 2 * MAX_PIECES) turns.splice(0, MAX_PIECES);
  }

  function apply(before: GameState, action: Action): GameState {
    const after = reduce(before, action);
    if (action.type !== 'tick' || after.pieces === before.pieces) note(after);
    else {
      // One tick can lock several pieces.
      for (let now = before; now.pieces < after.pieces; note(now)) {
        now = reduce(now, { type: 'tick', ms: msUntilNextStep(now) });
      }
    }
    return after;
  }

  for (let index = 0; index < actions.length; index += ACTIONS_PER_STEP) {
    const played = playActions(state, actions.slice(index, index + ACTIONS_PER_STEP), apply);
    if (!played.ok) return played;
    state = played.value;
    yield;
  }
  return { ok: true, value: { turns: turns.slice(-MAX_PIECES), end: state } };
}
