import {
  createMatch,
  createMatchRecord,
  reduceMatch,
  verifyMatch,
  type Player,
} from 'kostky/engine';

interface Args {
  firstTo: number;
  careless: Player;
}

export function playMatch({
  firstTo,
  careless,
}: Args): object {
  let match = createMatch({ firstTo });

  // An action out of its time does nothing.
  while (match.status !== 'over') {
    for (const action of [
      { type: 'nextRound' },
      { type: 'start' },
      { type: 'hardDrop', player: careless },
      { type: 'tick', ms: 100 },
    ] as const) {
      match = reduceMatch(match, action);
    }
  }

  const record = createMatchRecord(match) ?? '';
  const checked = verifyMatch(record);
  return {
    wins: match.wins,
    verifiedWinner: checked.ok
      ? checked.value.winner
      : checked.message,
    createMatchRecord: record,
  };
}
