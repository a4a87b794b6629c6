import {
  createMatch,
  garbageDue,
  incomingBatches,
  incomingRows,
  reduceMatch,
  type MatchAction,
} from 'kostky/engine';

interface Args {
  rows: number;
  delivered: boolean;
}

export function attack({
  rows,
  delivered,
}: Args): object {
  const well = 'GGGGGGGGG.\n'.repeat(rows);
  const actions: MatchAction[] = [
    { type: 'start' },
    { type: 'hardDrop', player: 0 },
    { type: 'tick', ms: 100, player: 0 },
    { type: 'tick', ms: 100, player: 1 },
  ];
  let match = actions.reduce(
    reduceMatch,
    createMatch({
      clocks: 'separate',
      setup: {
        board: `G.........\n${well}`,
        active: {
          type: 'I',
          rotation: 1,
          x: 7,
          y: 0,
        },
      },
    }),
  );

  const [due] = garbageDue(match, 1);
  if (due && delivered) {
    match = reduceMatch(match, {
      type: 'garbage',
      player: 1,
      rows: due.rows,
      hole: due.hole,
    });
  }

  const receiver = match.games[1];
  return {
    garbageDue: garbageDue(match, 1),
    incomingRows: incomingRows(receiver),
    incomingBatches: incomingBatches(receiver),
  };
}
