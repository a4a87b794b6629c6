// The page's own client and runtime, with the bot for a player.
import { createMatch, suggestMoves, type Action, type GameState, type Move } from '@kostky/engine';
import { onTestFinished } from 'vitest';
import { createRoomClient } from '../../../../react/src/features/online/client/room-client.ts';
import type { Transport } from '../../../../react/src/features/online/client/transport.ts';
import { createPlay, createRuntime, type Runtime } from '../../../../runtime/src/index.ts';

function boardOf(runtime: Runtime, index: () => number) {
  const board = {
    /** How often its game was put aside for the room's. */
    loads: 0,
    get isRunning() {
      return board.getState().status === 'playing';
    },
    getState: () => runtime.play(index()).game,
    apply: (action: Action) => runtime.update(() => runtime.apply(index(), action)),
  };
  runtime.subscribe(({ plays }, before) => {
    if (plays[index()]!.log !== before.plays[index()]!.log) board.loads++;
  });
  return board;
}

let keys = 0;

export function openPage(
  transport: Transport,
  wish: string,
  { name = '', key = `${++keys}`.padStart(32, 'k') } = {},
) {
  const runtime = createRuntime(createMatch().games.map((game) => createPlay(game, 'player')));
  const stopTime = runtime.run();
  const visit = createRoomClient(transport, runtime);
  /** In the order of the room's seats. */
  const boards = [0, 1].map((seat) =>
    boardOf(runtime, () => (visit.store.getState().seat ? 1 - seat : seat)),
  );
  let detach: (() => void) | undefined;
  let player: ReturnType<typeof setInterval> | undefined;

  visit.store.subscribe(({ view, seat }) => {
    if (view && view.phase !== 'waiting') detach ??= visit.attach(seat);
  });
  visit.enter({ room: wish, key, name });
  visit.setReady(true);

  function every(ms: number, moves: (game: GameState) => Move[]) {
    clearInterval(player);
    player = setInterval(() => {
      const board = page.own();
      runtime.update();
      if (!board?.isRunning) return;
      for (const type of moves(board.getState())) board.apply({ type });
    }, ms);
  }

  const page = {
    key,
    visit,
    boards,
    state: visit.store.getState,
    view: () => page.state().view!,
    own: () => boards[page.state().seat!],
    play: (strength: number, pieceMs: number) => every(pieceMs, (game) => suggestMoves(game, { strength })),
    /** Drops each piece where it spawns. */
    throwAway: (pieceMs = 60) => every(pieceMs, () => ['hardDrop']),
    rest: () => clearInterval(player),
    close() {
      page.rest();
      detach?.();
      stopTime();
      visit.suspend();
    },
  };
  onTestFinished(page.close);
  return page;
}

export type Page = ReturnType<typeof openPage>;
