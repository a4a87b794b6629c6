import { fail } from '../check.ts';
import { createGame } from '../create.ts';
import { reduce } from '../reduce.ts';
import { gameOptions } from '../selectors.ts';
import type { Action, GameOptions } from '../types.ts';
import { createRecorder } from './recorder.ts';

/**
 * Plays the actions on a new game and writes it as compact, URL-safe text. Actions that change nothing,
 * pauses, and whatever came before a restart are left out.
 * @throws If an option or an action is bad, or the text would be longer than 2 MB.
 */
export function createReplay(options: GameOptions, actions: Iterable<Action>): string {
  let state = createGame(options);
  let recorder = createRecorder(gameOptions(state));
  for (const action of actions) {
    const before = state;
    state = reduce(before, action);
    if (action.type === 'restart') recorder = createRecorder(gameOptions(state));
    else if (action.type === 'tick') recorder.add({ type: 'tick', ms: state.elapsedMs - before.elapsedMs });
    else if (state !== before) recorder.add(action);
  }
  return recorder.text() ?? fail('the game is too long for a replay, which has at most 2 MB.');
}
