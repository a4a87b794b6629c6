import {
  fewestPresses,
  type Piece,
} from 'kostky/engine';

interface Args extends Omit<Piece, 'y'> {
  halfTurn: boolean;
}

export function finesse({
  halfTurn,
  ...place
}: Args): object {
  const piece = { ...place, y: 17 };
  return {
    fewestPresses: fewestPresses(piece, {
      halfTurn,
    }),
  };
}
