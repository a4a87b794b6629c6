import {
  createGame,
  createReplay,
  reduce,
  suggestMoves,
  type Action,
  type GameOptions,
} from '@kostky/engine';

/** The bot places `pieces`, and the rest are dropped where they spawn. `paceMs` passes before each. */
export function playGame(options: GameOptions, { pieces = 0, paceMs = 120, finish = true } = {}) {
  const actions: Action[] = [];
  let state = createGame(options);
  const act = (action: Action) => (actions.push(action), (state = reduce(state, action)));
  act({ type: 'start' });
  while (!state.outcome && (finish || state.pieces < pieces)) {
    act({ type: 'tick', ms: paceMs });
    if (state.outcome) break;
    for (const type of state.pieces < pieces ? suggestMoves(state) : ['hardDrop' as const]) act({ type });
  }
  const { score, lines, elapsedMs } = state;
  return { replay: createReplay(options, actions), score, lines, elapsedMs };
}

/** Shuffles the first piece to and fro, a character a move, then tops out within two seconds. */
export function longGame(options: GameOptions, length: number): string {
  function* actions(): Generator<Action> {
    yield { type: 'start' };
    for (let move = 0; move < length; move++) yield { type: move % 2 ? 'left' : 'right' };
    for (let piece = 0; piece < 30; piece++)
      yield* [{ type: 'tick', ms: 120 }, { type: 'hardDrop' }] as const;
  }
  return createReplay(options, actions());
}
