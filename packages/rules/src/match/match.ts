import { fail, mustBe } from '../check.ts';
import { MOVES } from '../moves.ts';
import { checkTick } from '../time.ts';
import { currentReplays } from './record.ts';
import { msUntilSharedStep, play, takeGarbage, tickBoth, tickOne } from './round.ts';
import type { Delivery } from './routing.ts';
import {
  checkPlayer,
  figuresOf,
  forBoth,
  matchWinner,
  opponentOf,
  PLAYERS,
  resolveMatchOptions,
  roundWinner,
  winsOf,
} from './rules.ts';
import { copyMatch, newRound, type MatchFields, type MatchState } from './state.ts';
import type { Match, MatchAction, MatchOptions, Player } from './types.ts';

const ACTION_TYPES = [...MOVES, 'start', 'nextRound', 'forfeit', 'tick', 'garbage'];

/**
 * Makes a match of two players, with its first round `'ready'`.
 * @throws If an option is bad. The error names it and says what is allowed.
 */
export function createMatch(options?: MatchOptions): Match {
  const resolved = resolveMatchOptions(options);
  return {
    options: resolved,
    status: 'ready',
    rounds: [],
    wins: [0, 0],
    winner: null,
    forfeitedBy: null,
    events: [],
    earlierReplays: [],
    ...newRound(resolved, 0),
  } satisfies MatchFields as unknown as Match;
}

function endMatch(match: MatchState, winner: Player | null): void {
  match.status = 'over';
  match.winner = winner;
  match.events.push({ type: 'matchOver', winner });
}

function endRoundIfDecided(match: MatchState): void {
  const winner = roundWinner(match.games);
  if (winner === undefined) return;
  const figures = forBoth((player) => figuresOf(match.games[player]));
  match.rounds = [...match.rounds, { winner, figures }];
  match.wins = winsOf(match.rounds);
  match.status = 'roundOver';
  match.events.push({ type: 'roundOver', winner });
  const champion = matchWinner(match.rounds, match.options.firstTo);
  if (champion !== undefined) endMatch(match, champion);
}

function checkAction(action: MatchAction, { clocks }: MatchState['options']): void {
  if (!ACTION_TYPES.includes(action?.type)) {
    mustBe('action.type', `one of ${ACTION_TYPES.join(', ')}`, action?.type);
  }
  if (action.type === 'start' || action.type === 'nextRound') return;
  if (action.type === 'tick') checkTick(action.ms);
  const { type, player } = action as { type: string; player?: unknown };
  if (clocks === 'separate' || (type !== 'tick' && type !== 'garbage')) checkPlayer(player);
  else if (player !== undefined || type === 'garbage') {
    fail(`one player's own ${type} needs a match with clocks: 'separate'.`);
  }
}

function playRound(before: MatchState, change: (match: MatchState) => void): MatchState {
  if (before.status !== 'playing') return before;
  const match = copyMatch(before);
  change(match);
  if (!match.events.length) return before;
  endRoundIfDecided(match);
  return match;
}

/**
 * The match after an action. It never changes `state`, and returns that same object if nothing happens: so
 * with a move that cannot be made, or garbage that is not due.
 * @throws If the action is unknown, or does not suit the match's `clocks`.
 */
export function reduceMatch(state: Match, action: MatchAction): Match {
  const before = state as MatchState;
  checkAction(action, before.options);
  switch (action.type) {
    case 'start':
      if (before.status !== 'ready') return before;
      return playRound({ ...before, status: 'playing' }, (match) => {
        for (const player of PLAYERS) play(match, player, { type: 'start' });
      });
    case 'nextRound': {
      if (before.status !== 'roundOver') return before;
      const match = { ...copyMatch(before), ...newRound(before.options, before.rounds.length) };
      match.status = 'ready';
      match.earlierReplays = [...before.earlierReplays, ...currentReplays(before)];
      return match;
    }
    case 'forfeit': {
      if (before.status === 'over') return before;
      const match = copyMatch(before);
      match.forfeitedBy = action.player;
      endMatch(match, opponentOf(action.player));
      return match;
    }
    case 'tick':
      return playRound(before, (match) =>
        action.player === undefined ? tickBoth(match, action.ms) : tickOne(match, action.player, action.ms),
      );
    case 'garbage':
      return playRound(before, (match) => takeGarbage(match, action.player, action));
    default:
      return playRound(before, (match) => play(match, action.player, { type: action.type }));
  }
}

/** With separate clocks, the garbage that a player has yet to take, oldest first. */
export const garbageDue = (state: Match, player: Player): readonly Delivery[] =>
  (state as MatchState).routing[player].due;

/** With shared clocks, whole milliseconds until time alone changes the match; `Infinity` if it never will. */
export function msUntilNextMatchStep(state: Match): number {
  const match = state as MatchState;
  if (match.status !== 'playing') return Infinity;
  return match.routing.some(({ unrouted }) => unrouted.length) ? 1 : msUntilSharedStep(match);
}
