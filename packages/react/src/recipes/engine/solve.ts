import {
  createGame,
  findPerfectClear,
  reduce,
  solveInSteps,
} from 'kostky/engine';

const board = `
  GGGGG....G
  GGGGGG...G
  GGGGGGG..G
  GGGGGG...G`;

interface Args {
  queue: string;
  lines: number;
}

export function solve({
  queue,
  lines,
}: Args): object {
  let game = createGame({
    rules: 'modern',
    setup: { board, queue },
  });
  game = reduce(game, { type: 'start' });

  const search = solveInSteps(
    game,
    { type: 'lines', lines },
    { pieces: 3 },
  );
  // A page would draw between these steps.
  let step = search.next();
  while (!step.done) step = search.next();

  return {
    findPerfectClear: findPerfectClear(game),
    solveInSteps: step.value,
  };
}
