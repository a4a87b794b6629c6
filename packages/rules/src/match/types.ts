import type { Action, GameEvent, GameOptions, GameState, Move } from '../types.ts';

/** The place of a player in every pair of a match. */
export type Player = 0 | 1;

export type Pair<T> = readonly [T, T];

/** What `createMatch` takes. Both players get the same options and pieces. `rules` defaults to `'modern'`. */
export interface MatchOptions extends Pick<
  GameOptions,
  'rules' | 'seed' | 'startLevel' | 'gravity' | 'setup'
> {
  /** The rounds that win the match, from 1 to 10. @default 2 */
  firstTo?: number;
  /**
   * With `'shared'`, a tick is for both games and garbage arrives at once. With `'separate'`, each player's
   * ticks, moves and garbage come as a stream of their own, as they do over a network.
   * @default 'shared'
   */
  clocks?: 'shared' | 'separate';
}

/** What `reduceMatch` takes. To pause a match, stop ticking. */
export type MatchAction =
  /** Goes from `'ready'` to `'playing'`. */
  | { type: 'start' }
  /** Goes from `'roundOver'` to `'ready'`, with new games. */
  | { type: 'nextRound' }
  | { type: Move; player: Player }
  /** Gives the whole match to the other player. */
  | { type: 'forfeit'; player: Player }
  /** It names a player if, and only if, the clocks are separate. */
  | { type: 'tick'; ms: number; player?: Player }
  /** With separate clocks, a player takes the oldest garbage that is due. It must be exactly that. */
  | { type: 'garbage'; rows: number; hole: number; player: Player };

/** Something that an action caused in a match. */
export type MatchEvent =
  /** An action changed a player's game. Applying these to another copy of that game keeps it the same. */
  | { type: 'played'; player: Player; action: Action; events: readonly GameEvent[] }
  /** A player's attack, made at `atMs`, set out for the other, with the extra rows of a long round. */
  | { type: 'attack'; player: Player; rows: number; hole: number; atMs: number }
  | { type: 'roundOver'; winner: Player | null }
  | { type: 'matchOver'; winner: Player | null };

/** How one player did in a round. */
export interface RoundFigures extends Pick<GameState, 'score' | 'lines' | 'pieces' | 'elapsedMs'> {
  /** The rows that the player's clears were worth, whether they were sent or cancelled garbage. */
  readonly attack: number;
}

/** A round that is over. */
export interface RoundResult {
  /** `null` for a draw. */
  readonly winner: Player | null;
  readonly figures: Pair<RoundFigures>;
}

declare const madeByTheEngine: unique symbol;

/** A match at one instant: immutable, plain JSON. */
export interface Match {
  readonly [madeByTheEngine]: true;
  readonly status: 'ready' | 'playing' | 'roundOver' | 'over';
  /** The games of the current round, or of the one that has just ended. */
  readonly games: Pair<GameState>;
  /** The rounds that are over. */
  readonly rounds: readonly RoundResult[];
  readonly wins: Pair<number>;
  /** `null` until the match is over, and if it is drawn. */
  readonly winner: Player | null;
  /** Who gave the match up, if anyone did. */
  readonly forfeitedBy: Player | null;
  /** What the last state-changing action caused, in order. */
  readonly events: readonly MatchEvent[];
}
