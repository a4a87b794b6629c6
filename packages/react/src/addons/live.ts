import type { Session } from '../core.ts';
import type { GameState } from '../engine.ts';

/** Whether the player's own game is running. */
export const isLive = ({ status }: GameState, { driver }: Session): boolean =>
  status === 'playing' && driver === 'player';

/** Whether it is running or counting in. */
export const isEngaged = (state: GameState, session: Session): boolean =>
  isLive(state, session) || session.countdown !== undefined;

/** Whether the player is in the middle of a game, running or paused. */
export const isUnderWay = ({ status }: GameState, { driver }: Session): boolean =>
  (status === 'playing' || status === 'paused') && driver === 'player';
