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

export const totalOf = (efforts: readonly Effort[]): Effort =>
  efforts.reduce(
    (sum, { attack, pieces, elapsedMs }) => ({
      attack: sum.attack + attack,
      pieces: sum.pieces + pieces,
      elapsedMs: sum.elapsedMs + elapsedMs,
    }),
    { attack: 0, pieces: 0, elapsedMs: 0 },
  );
