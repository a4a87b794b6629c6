// What a room plays from a start to a podium: a duel, a race, a battle or a knock-out.
import type { Foul, MatchGames, Phase, RoomMessage, RoomView, Standing } from '@kostky/protocol';
import type { Round } from './round.ts';

/** What a contest needs from its room. */
export interface ContestHost {
  /** Milliseconds on a clock that never jumps. */
  now: () => number;
  randomSeed: () => number;
  nextEpoch: () => number;
  /** Goes to one player's page, at once. */
  send: (seat: number, message: RoomMessage) => void;
  /** Goes to every page, with the next frame. */
  broadcast: (message: RoomMessage) => void;
  relay: (seat: number, steps: string) => void;
  /** The view may have changed. */
  onChange: () => void;
  /** When a player lost their connection, if they have none. */
  droppedAt: (seat: number) => number | undefined;
  /** Only a bot has one. */
  strengthOf: (seat: number) => number | undefined;
}

export interface Placing extends Pick<Standing, 'seat' | 'place' | 'figures'> {
  foul?: Foul;
}

export interface Outcome {
  /** Best first. */
  placings: Placing[];
  games: MatchGames;
}

export interface Contest {
  readonly phase: Exclude<Phase, 'waiting'>;
  readonly seats: readonly number[];
  /** Those on show: one, or one for each duel of a stage. */
  readonly rounds: readonly Round[];
  /** To be called about ten times a second. */
  advance: () => void;
  /** Moves to the next phase if a round has ended. */
  updatePhase: () => void;
  forfeit: (seat: number, foul: Foul) => void;
  view: () => Partial<Pick<RoomView, 'entrants' | 'duels' | 'bracket'>>;
  /** The places as they stand. */
  outcome: () => Outcome;
}

/** Long enough to come from a game against the bot, or to pick up the phone. */
export const FIRST_COUNTDOWN_MS = 3000;
