// A hint for the owner, and no proof: a careful cheat passes, and nothing is refused because of it.
import { suggestMoves } from '@kostky/analysis';
import { createGame, formatBoard, parseReplay, reduce, type Action, type GameState } from '@kostky/rules';
import type { BotMark } from '../storage/tables.ts';

/** A shorter game tells nothing. */
const MIN_PIECES = 20;
const PIECES_TO_COMPARE = 40;
/** Of those, a person places far more than this many where the library's bot would not. */
const MAX_OTHER_PLACES = 4;
/** A person's time for a piece varies by much more than this share of its mean. */
const MIN_VARIATION = 0.03;
/** The share of pieces that were dropped in the very millisecond of a shift or a turn. */
const MAX_INSTANT_DROPS = 0.8;

function hasBotTiming(actions: Action[]): boolean {
  const durations: number[] = [];
  let instantDrops = 0;
  let ms = 0;
  let hasJustMoved = false;
  for (const action of actions) {
    if (action.type === 'tick') ms += action.ms;
    if (action.type === 'hardDrop') {
      durations.push(ms);
      ms = 0;
      if (hasJustMoved) instantDrops++;
    }
    hasJustMoved = /^(left|right|rotate)/.test(action.type);
  }
  const { length } = durations;
  if (length < MIN_PIECES) return false;
  const mean = durations.reduce((sum, duration) => sum + duration) / length;
  const variance = durations.reduce((sum, duration) => sum + (duration - mean) ** 2, 0) / length;
  return Math.sqrt(variance) < MIN_VARIATION * mean || instantDrops > MAX_INSTANT_DROPS * length;
}

const boardAfterBot = (state: GameState): string =>
  formatBoard(suggestMoves(state).reduce((before, type) => reduce(before, { type }), state));

function hasBotPlaces(start: GameState, actions: Action[]): boolean {
  let state = start;
  let expected: string | undefined;
  let otherPlaces = 0;
  for (const action of actions) {
    if (state.status === 'playing') expected ??= boardAfterBot(state);
    const { pieces } = state;
    state = reduce(state, action);
    if (state.pieces === pieces) continue;
    if (formatBoard(state) !== expected && ++otherPlaces > MAX_OTHER_PLACES) break;
    if (state.pieces >= PIECES_TO_COMPARE) break;
    expected = undefined;
  }
  return state.pieces - otherPlaces >= MIN_PIECES;
}

export function findBotMark(replay: string): BotMark {
  const parsed = parseReplay(replay);
  if (!parsed.ok) return 'none';
  const { options, actions } = parsed.value;
  if (hasBotPlaces(createGame(options), actions)) return 'places';
  return hasBotTiming(actions) ? 'timing' : 'none';
}
