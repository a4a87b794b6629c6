import type { Session } from '../core.ts';
import type { GameState } from '../engine.ts';

/** Whether the player's own game is running. */
export const isLive = ({ status }: GameState, { driver }: Session): boolean =>
  status === 'playing' && driver === 'player';
