import {
  createGame,
  createMatch,
  createMatchRecord,
  createReplay,
  reduce,
  reduceMatch,
  suggestMoves,
  type Action,
  type GameOptions,
  type Move,
} from '../../../engine.ts';
import { openRecordsDatabase } from '../../../shared/storage/database.ts';
import { createEntry, type Entry } from '../../../shared/storage/entry.ts';

/** The bot's game, in which every `careless`th piece is dropped where it appears. */
export function carelessGame(options: GameOptions, pieces: number, careless: number, paceMs = 400): Entry {
  const actions: Action[] = [];
  let state = createGame(options);
  const act = (action: Action) => (actions.push(action), (state = reduce(state, action)));
  act({ type: 'start' });
  while (state.status === 'playing' && state.pieces < pieces) {
    act({ type: 'tick', ms: paceMs });
    const moves: Move[] = state.pieces % careless === careless - 1 ? ['hardDrop'] : suggestMoves(state);
    for (const type of moves) act({ type });
  }
  return createEntry(
    options,
    { ...state, assisted: false, replay: createReplay(options, actions) },
    new Date(),
  );
}

/** An O that is dropped one column to the left of its gap, and so buries two cells. */
export const SLIP = createReplay({ setup: { queue: 'OT', board: '.GGGG..GGG\n.GGGG..GGG' } }, [
  { type: 'start' },
  { type: 'hardDrop' },
]);

/** One round, which the first player loses by dropping every piece where it appears. */
export function lostMatch(): string {
  let match = reduceMatch(createMatch({ rules: 'classic', firstTo: 1 }), { type: 'start' });
  while (match.status === 'playing') {
    match = reduceMatch(reduceMatch(match, { type: 'hardDrop', player: 0 }), { type: 'tick', ms: 100 });
  }
  return createMatchRecord(match)!;
}

/** Stores games of 20 pieces, one a day, each quicker and more careful than the last. */
export async function storeImprovingGames(storageKey: string, count: number): Promise<void> {
  const database = openRecordsDatabase(storageKey, () => {});
  const entries = Array.from({ length: count }, (_, day) => ({
    ...carelessGame({ seed: day, goal: { pieces: 20 } }, 20, 2 + day, 800 - 40 * day),
    date: new Date(2026, 0, 1 + day).toISOString(),
  }));
  await database.add(entries);
  database.close();
}
