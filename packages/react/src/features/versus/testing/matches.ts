import { createMatch, createMatchRecord, reduceMatch, suggestMoves } from 'kostky/engine';

/** A match in which a bot of strength 5 buries a slow one of strength 1, twice. */
export function botMatch() {
  let match = createMatch({ seed: 4 });
  for (let turn = 0; match.status !== 'over'; turn++) {
    match = reduceMatch(reduceMatch(match, { type: 'nextRound' }), { type: 'start' });
    for (const player of turn % 3 ? ([0] as const) : ([0, 1] as const)) {
      const moves = suggestMoves(match.games[player], { strength: player ? 1 : 5 });
      for (const type of moves) match = reduceMatch(match, { type, player });
    }
    match = reduceMatch(match, { type: 'tick', ms: 400 });
  }
  return { match, record: createMatchRecord(match)! };
}
