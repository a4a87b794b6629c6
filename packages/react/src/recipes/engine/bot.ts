import {
  createBot,
  createGame,
  formatBoard,
  reduce,
  suggestMoves,
} from 'kostky/engine';

interface Args {
  strength: number;
  pieces: number;
}

export function askTheBot({
  strength,
  pieces,
}: Args): object {
  let game = createGame({
    rules: 'modern',
    versus: true,
  });
  game = reduce(game, { type: 'start' });

  for (let laid = 0; laid < pieces; laid++) {
    const moves = suggestMoves(game, {
      strength,
    });
    for (const type of moves) {
      game = reduce(game, { type });
    }
  }

  // A page would draw between these steps.
  const bot = createBot({ strength });
  let steps = 1;
  while (!bot.think(game)) steps++;

  return {
    formatBoard: formatBoard(game),
    lines: game.lines,
    nextMoves: bot.moves(game),
    steps,
  };
}
