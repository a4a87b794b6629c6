/** What a player has done in some time. */
export interface PlayTotals {
  attack: number;
  pieces: number;
  elapsedMs: number;
}

export const attackPerMinute = ({ attack, elapsedMs }: PlayTotals): number =>
  elapsedMs ? (attack * 60_000) / elapsedMs : 0;

export const piecesPerSecond = ({ pieces, elapsedMs }: PlayTotals): number =>
  elapsedMs ? (pieces * 1000) / elapsedMs : 0;

export const totalOf = (efforts: readonly PlayTotals[]): PlayTotals =>
  efforts.reduce(
    (sum, { attack, pieces, elapsedMs }) => ({
      attack: sum.attack + attack,
      pieces: sum.pieces + pieces,
      elapsedMs: sum.elapsedMs + elapsedMs,
    }),
    { attack: 0, pieces: 0, elapsedMs: 0 },
  );
