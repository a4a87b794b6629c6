// The page's own netcode, with plain games for boards and the bot for a player.
import { reduce, suggestMoves, type GameState } from '@kostky/engine';
import type { Step } from '@kostky/protocol';
import { onTestFinished } from 'vitest';
import { readyGame } from '../../../../react/src/online/net/boards.ts';
import type { Exchange } from '../../../../react/src/online/net/line.ts';
import { createVisit } from '../../../../react/src/online/net/visit.ts';

function plainBoard() {
  let game = readyGame(0);
  let listener: ((step: Step, game: GameState) => void) | undefined;
  const board = {
    isRunning: false,
    /** How often its game was put aside for the room's. */
    loads: 0,
    getState: () => game,
    show(shown: GameState) {
      game = shown;
      board.isRunning = false;
      board.loads++;
    },
    prepare: (ready: GameState) => board.show(ready),
    countIn() {},
    run() {
      board.isRunning = true;
      game = reduce(game, { type: 'start' });
    },
    apply(step: Step) {
      const before = game;
      game = reduce(game, step);
      if (game === before) return;
      listener?.(step.type === 'tick' ? { type: 'tick', ms: game.elapsedMs - before.elapsedMs } : step, game);
    },
    listen(hearing: typeof listener) {
      listener = hearing;
      return () => (listener = undefined);
    },
  };
  return board;
}

let keys = 0;

export function openPage(
  exchange: Exchange,
  wish: string,
  { name = '', key = `${++keys}`.padStart(32, 'k') } = {},
) {
  const visit = createVisit(exchange);
  const boards = [plainBoard(), plainBoard()] as const;
  let unlay: (() => void) | undefined;
  let player: ReturnType<typeof setInterval> | undefined;

  visit.store.subscribe(({ view, seat }) => {
    if (unlay || !view || view.phase === 'waiting') return;
    unlay = () => {};
    unlay = visit.lay({
      shown: boards,
      own: seat === null ? undefined : { player: seat, board: boards[seat] },
    });
  });
  visit.enter({ wish, key, name });
  visit.setReady(true);

  function every(ms: number, moves: (game: GameState) => Step['type'][]) {
    clearInterval(player);
    player = setInterval(() => {
      const board = page.own();
      if (!board?.isRunning || board.getState().outcome) return;
      for (const type of moves(board.getState())) board.apply({ type } as Step);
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
      unlay?.();
      visit.suspend();
    },
  };
  onTestFinished(page.close);
  return page;
}

export type Page = ReturnType<typeof openPage>;
