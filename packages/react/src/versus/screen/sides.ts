import type { TetrisAddon, TetrisControls } from '../../core.ts';
import type { Player } from '../../engine.ts';

export type Pair<Value> = readonly [Value, Value];

/** One of the two games on the screen. */
export interface Side {
  addon: TetrisAddon;
  controls: TetrisControls;
}

/** How whoever drives a match gets each game. It is called before the effects of add-ons, and returns its undo. */
export type Seat = (player: Player, side: Side) => () => void;

export const PLAYERS: Pair<Player> = [0, 1];

export const opponentOf = (player: Player): Player => (player ? 0 : 1);

export const forBoth = <Value>(make: (player: Player) => Value): Pair<Value> => [make(0), make(1)];
