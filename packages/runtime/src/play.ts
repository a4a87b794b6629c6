import type { Action, GameState, Outcome } from '@kostky/rules';
import { createLog, type Log } from './log.ts';

/** Who makes the moves of the current game. */
export type Driver = 'player' | 'bot' | 'replay';

/** What the store knows about the current game beyond its state. */
export interface Session {
  driver: Driver;
  /** A hint or a bot had a hand in this game. */
  assisted: boolean;
  /** The number on show while the game counts in: 3, 2, then 1. Absent at any other time. */
  countdown?: number;
}

/** The figures of a game that has ended. */
export interface GameResult<End = Outcome> {
  score: number;
  level: number;
  lines: number;
  pieces: number;
  elapsedMs: number;
  outcome: End;
  /** The text for `verifyReplay` and `ReplayViewer`; `null` if the game outgrew the limit of a replay. */
  replay: string | null;
  /** A hint or a bot had a hand in this game. */
  assisted: boolean;
}

/** One game of a runtime, with what is known about it. */
export interface Play {
  readonly game: GameState;
  readonly session: Session;
  readonly log: Log;
}

/** `actions` are those that led to `game`. */
export const createPlay = (game: GameState, driver: Driver, actions?: readonly Action[]): Play => ({
  game,
  session: { driver, assisted: driver === 'bot' },
  log: createLog(game, actions),
});

export function resultOf({ game, session, log }: Play): GameResult<Outcome | null> {
  const { score, level, lines, pieces, elapsedMs, outcome } = game;
  const { assisted } = session;
  return { score, level, lines, pieces, elapsedMs, outcome, replay: log.replay(), assisted };
}

/** Whether the runtime's time passes in a game. A replay and a remote player bring their own. */
export const isTimed = ({ game, session }: Play): boolean =>
  game.status === 'playing' && session.driver !== 'replay';

/** Whether the player's own game is running. */
export const isLive = ({ status }: GameState, { driver }: Session): boolean =>
  status === 'playing' && driver === 'player';

/** Whether it is running or counting in. */
export const isEngaged = (game: GameState, session: Session): boolean =>
  isLive(game, session) || session.countdown !== undefined;

/** Whether the player is in the middle of a game, running or paused. */
export const isUnderWay = ({ status }: GameState, { driver }: Session): boolean =>
  (status === 'playing' || status === 'paused') && driver === 'player';
