// The page's own client and runtime, with the bot for a player.
import { createMatch, suggestMoves, type Action, type GameState, type Move } from '@kostky/engine';
import type { SeatRequest } from '@kostky/protocol';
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

export function openPage(transport: Transport, room: string, request: Omit<SeatRequest, 'room'> = {}) {
  const runtime = createRuntime(createMatch().games.map((game) => createPlay(game, 'player')));
  const stopTime = runtime.run();
  const client = createRoomClient(transport, runtime);
  const state = client.store.getState;
  const duel = () => (state().view?.setup.format === 'duel' ? state().view!.duels[0] : undefined);
  const isSecond = () => duel()?.seats[1] === state().seat;
  /** A duel's, in the room's order. */
  const boards = [0, 1].map((side) => boardOf(runtime, () => (isSecond() ? 1 - side : side)));
  const stored: { id: string; standings: unknown }[] = [];
  let shown = '';
  let detach: (() => void) | undefined;
  let player: ReturnType<typeof setInterval> | undefined;

  client.store.subscribe(({ view, seat }) => {
    const own = view?.entrants[seat!] ? [seat!] : [];
    const seats = !duel() ? own : isSecond() ? [...duel()!.seats].reverse() : duel()!.seats;
    if (!view || `${seats}` === shown) return;
    shown = `${seats}`;
    detach?.();
    detach = client.attach(seats);
  });
  client.listen((message) => message.type === 'stored' && stored.push(message));
  client.enter({ room, ...request });
  client.setReady(true);

  function every(ms: number, moves: (game: GameState) => Move[]) {
    clearInterval(player);
    player = setInterval(() => {
      const board = page.own();
      runtime.update();
      if (!board.isRunning || !state().isPlaying) return;
      for (const type of moves(board.getState())) board.apply({ type });
    }, ms);
  }

  const page = {
    client,
    boards,
    state,
    stored,
    send: client.send,
    /** The room's view with its code, its seats as a list, and a duel's figures. */
    view() {
      const { view, code } = state();
      return (view && {
        ...duel(),
        ...view,
        code: code!,
        seats: Object.values(view.seats),
        record: view.result?.record,
      })!;
    },
    own: () => boards[Number(isSecond())]!,
    play: (strength: number, pieceMs: number) => every(pieceMs, (game) => suggestMoves(game, { strength })),
    /** Drops each piece where it spawns. */
    throwAway: (pieceMs = 60) => every(pieceMs, () => ['hardDrop']),
    rest: () => clearInterval(player),
    close() {
      page.rest();
      detach?.();
      detach = undefined;
      stopTime();
      client.suspend();
    },
  };
  onTestFinished(page.close);
  return page;
}

export type Page = ReturnType<typeof openPage>;
