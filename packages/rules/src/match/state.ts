import { buildGame } from '../build.ts';
import type { GameState } from '../types.ts';
import { copyRouting, createRouting, type Routing } from './routing.ts';
import { forBoth, roundOptions, type ResolvedMatchOptions } from './rules.ts';
import type { Match, MatchEvent, Pair, Player, RoundResult } from './types.ts';

/** One game's replay so far. It is text, so that adding to it copies nothing. */
export interface Log {
  readonly written: string;
  /** The time of the last action in it. */
  readonly atMs: number;
}

interface RoundFields {
  games: [GameState, GameState];
  logs: [Log, Log];
  routing: Routing;
}

export interface MatchFields extends RoundFields {
  readonly options: ResolvedMatchOptions;
  status: Match['status'];
  rounds: readonly RoundResult[];
  wins: Pair<number>;
  winner: Player | null;
  forfeitedBy: Player | null;
  events: MatchEvent[];
  /** The replays of the rounds before the current one; `null` for one that outgrew the format. */
  earlierReplays: readonly (string | null)[];
}

/** What stands behind a `Match`. The reducer changes only a copy that it has just made. */
export type MatchState = MatchFields & Omit<Match, keyof MatchFields>;

export function newRound(options: ResolvedMatchOptions, round: number): RoundFields {
  const gameOptions = roundOptions(options, round);
  return {
    games: forBoth(() => buildGame(gameOptions)),
    logs: forBoth(() => ({ written: '', atMs: 0 })),
    routing: createRouting(gameOptions.seed),
  };
}

// It names every field, because that is several times faster than a spread.
export const copyMatch = (match: MatchState): MatchState =>
  ({
    options: match.options,
    status: match.status,
    rounds: match.rounds,
    wins: match.wins,
    winner: match.winner,
    forfeitedBy: match.forfeitedBy,
    events: [],
    earlierReplays: match.earlierReplays,
    games: [match.games[0], match.games[1]],
    logs: [match.logs[0], match.logs[1]],
    routing: copyRouting(match.routing),
  }) satisfies MatchFields as unknown as MatchState;
