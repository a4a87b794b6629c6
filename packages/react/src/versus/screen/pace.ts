import type { GameEvent, GameState } from '../../engine.ts';

/** What a player has done in some time. */
export interface Effort {
  attack: number;
  pieces: number;
  elapsedMs: number;
}

export const attackPerMinute = ({ attack, elapsedMs }: Effort): number =>
  elapsedMs ? (attack * 60_000) / elapsedMs : 0;

export const piecesPerSecond = ({ pieces, elapsedMs }: Effort): number =>
  elapsedMs ? (pieces * 1000) / elapsedMs : 0;

/** The rows that an event is worth, whether they were sent or cancelled garbage. */
export const attackOf = (event: GameEvent): number =>
  event.type === 'clear' && event.attack ? event.attack.sent + event.attack.cancelled : 0;

/** The same for all that a game's last action did. */
export const worthOf = ({ events }: GameState): number =>
  events.reduce((sum, event) => sum + attackOf(event), 0);

export const totalOf = (efforts: readonly Effort[]): Effort =>
  efforts.reduce(
    (sum, { attack, pieces, elapsedMs }) => ({
      attack: sum.attack + attack,
      pieces: sum.pieces + pieces,
      elapsedMs: sum.elapsedMs + elapsedMs,
    }),
    { attack: 0, pieces: 0, elapsedMs: 0 },
  );
