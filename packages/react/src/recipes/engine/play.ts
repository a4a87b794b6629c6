import {
  createGame,
  formatBoard,
  reduce,
  type GameOptions,
  type Move,
} from 'kostky/engine';

interface Args {
  rules: GameOptions['rules'];
  seed: string;
  move: Move;
  pieces: number;
}

export function play({
  rules,
  seed,
  move,
  pieces,
}: Args): object {
  let game = createGame({ rules, seed });
  game = reduce(game, { type: 'start' });

  // Each piece moves once more than the last.
  for (let laid = 0; laid < pieces; laid++) {
    for (let i = 0; i < laid; i++) {
      game = reduce(game, { type: move });
    }
    game = reduce(game, { type: 'hardDrop' });
  }

  return {
    formatBoard: formatBoard(game),
    status: game.status,
    score: game.score,
    events: game.events,
  };
}
