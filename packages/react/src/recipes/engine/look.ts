import {
  activeCells,
  activePiece,
  cellAt,
  createGame,
  ghostCells,
  heldPiece,
  msUntilNextStep,
  nextPieces,
  reduce,
} from 'kostky/engine';

interface Args {
  hold: boolean;
  ms: number;
  x: number;
}

export function look({
  hold,
  ms,
  x,
}: Args): object {
  let game = createGame({
    rules: 'modern',
    setup: { board: 'JJJ..GG.LL', queue: 'TI' },
  });
  game = reduce(game, { type: 'start' });
  if (hold) game = reduce(game, { type: 'hold' });
  game = reduce(game, { type: 'tick', ms });

  return {
    activePiece: activePiece(game),
    activeCells: activeCells(game),
    ghostCells: ghostCells(game),
    nextPieces: nextPieces(game),
    heldPiece: heldPiece(game),
    cellAt: cellAt(game, x, 19),
    msUntilNextStep: msUntilNextStep(game),
  };
}
