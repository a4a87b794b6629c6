// The client's connection to a room: joining, reconnecting and leaving. It knows neither React nor the transport.
import {
  patchView,
  RETURN_MS,
  type CloseReason,
  type PageMessage,
  type RoomMessage,
  type RoomView,
  type SeatRequest,
} from '@kostky/protocol';
import { createMatch } from '@kostky/rules';
import { cleanUpAll, createPlay, ONLINE_MATCH, type Cleanup, type Runtime } from '@kostky/runtime';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { openConnection, type Connection } from './connection.ts';
import { createFollowedGames, type FollowedGames } from './followed-games.ts';
import { createOwnGame } from './own-game.ts';
import type { Refusal, Transport } from './transport.ts';

/** A room may notice a dead socket ten seconds after the page has. */
const DUEL_RETRY_MS = RETURN_MS + 10_000;
const RETRY_MS = 10 * 60_000;

/** `lost` is a room that was reached, and is no more. */
export type Trouble = Refusal | CloseReason | 'lost';

export interface RoomClientState {
  /** Set from joining to leaving. Its `room` becomes the code once there is a place to return to. */
  ticket?: SeatRequest;
  /** The page has asked for a quick match, and none has begun yet. */
  isSearching: boolean;
  view?: RoomView;
  /** `null` for a watcher. */
  seat: number | null;
  /** A stream has none. */
  code: string | null;
  /** Only the host has one. */
  streamKey: string | null;
  /** Whether the player's own game is running or counting in. */
  isPlaying: boolean;
  /** When the latest round began or begins, by `performance.now()`; `null` once it is over. */
  startsAt: number | null;
  isConnected: boolean;
  pingMs?: number;
  /** Why the last connection ended. */
  trouble?: Trouble;
}

export interface RoomClient {
  store: StoreApi<RoomClientState>;
  games: Pick<FollowedGames, 'at' | 'show'>;
  /** Puts these seats' games into the page's runtime, until the cleanup. The player's own must be the first. */
  attach: (seats: readonly number[]) => Cleanup;
  showEmptyBoards: () => void;
  /** The player's latest game in this room. */
  ownReplay: () => string | undefined;
  /** Hears each of the room's messages, after the store has. */
  listen: (listener: (message: RoomMessage) => void) => Cleanup;
  /** `isReturning` says that the ticket has a seat already, which is worth more than one try. */
  enter: (ticket: SeatRequest, isReturning?: boolean) => void;
  /** For the first duel, or a rematch. */
  setReady: (isReady: boolean) => void;
  send: (message: PageMessage) => void;
  /** Gives up the seat, and with it a match under way. */
  leave: () => void;
  /** Forgets the room, where the seat stays the player's. */
  quit: () => void;
  /** Closes the connection but keeps the seat, until `resume`. */
  suspend: () => void;
  resume: () => void;
}

const NOT_JOINED: RoomClientState = {
  ...{ seat: null, code: null, streamKey: null, startsAt: null },
  ...{ isSearching: false, isPlaying: false, isConnected: false },
};

export function createRoomClient(transport: Transport, runtime: Runtime): RoomClient {
  const store = createStore<RoomClientState>(() => NOT_JOINED);
  const { getState, setState } = store;
  const listeners = new Set<(message: RoomMessage) => void>();
  let connection: Connection | undefined;
  let isReady = false;
  let hasSeat = false;
  const send = (message: PageMessage): void => connection?.send(message);
  const own = createOwnGame(runtime, send);
  const games = createFollowedGames();

  function suspend(): void {
    connection?.close();
    connection = undefined;
    setState({ isConnected: false });
  }

  function end(trouble?: Trouble): void {
    suspend();
    own.clear();
    games.clear();
    setState({ ...NOT_JOINED, trouble }, true);
  }

  function moveTo(room: string, isSearching: boolean): void {
    suspend();
    setState({ ...NOT_JOINED, ticket: { ...getState().ticket, room }, isSearching }, true);
    resume();
  }

  function setView(view: RoomView, more?: Partial<RoomClientState>): void {
    const hasBegun = view.phase !== 'waiting';
    if (view.phase === 'playing') isReady = false;
    setState({ view, isSearching: getState().isSearching && !hasBegun, ...more });
  }

  function hearWelcome({ seat, code, streamKey, view }: Extract<RoomMessage, { type: 'welcome' }>): void {
    const { ticket } = getState();
    const room = code ?? ticket!.room;
    // If the player has a game, it follows.
    const isPlaying = getState().isPlaying && view.matchNumber === getState().view?.matchNumber;
    setView(view, {
      seat,
      code,
      streamKey,
      isPlaying,
      ticket: room === ticket!.room ? ticket : { ...ticket, room },
    });
  }

  function hear(message: RoomMessage): void {
    const { seat, view } = getState();
    own.hear(message);
    games.hear(message, seat);
    if (message.type === 'moved') return moveTo(message.room, true);
    if (message.type === 'welcome') hearWelcome(message);
    else if (message.type === 'view') setView(patchView(view!, message.patch));
    else if (message.type === 'pong') setState({ pingMs: Math.round(performance.now() - message.at) });
    else if (message.type === 'games') {
      setState({ startsAt: message.clockMs === null ? null : performance.now() - message.clockMs });
    } else if (message.type === 'own') {
      if (message.clockMs === null) games.set(seat!, own.latest()!);
      setState({ isPlaying: message.clockMs !== null });
    }
    if ((message.type === 'welcome' || message.type === 'searching') && connection) {
      hasSeat = true;
      setState({ isConnected: true });
      // The room forgets it when the socket closes.
      if (isReady) setReady(true);
    }
    for (const listener of listeners) listener(message);
  }

  function retryForMs(): number {
    const { view, isSearching } = getState();
    if (view?.setup.format === 'duel' && view.phase !== 'waiting') return DUEL_RETRY_MS;
    return !hasSeat ? 0 : view || isSearching ? RETRY_MS : DUEL_RETRY_MS;
  }

  function resume(): void {
    if (connection || !getState().ticket) return;
    connection = openConnection(transport, {
      request: () => getState().ticket!,
      retryForMs,
      onMessage: hear,
      onDisconnect: () => setState({ isConnected: false, pingMs: undefined }),
      onEnd(reason) {
        const { view, isSearching, ticket } = getState();
        // The room for two strangers has gone before their match began.
        if (reason === 'noRoom' && isSearching && ticket!.room !== 'quick') return moveTo('quick', true);
        const isGone = ['noRoom', 'unreachable', 'busy', 'tooMany'].includes(reason);
        end(isGone && view ? 'lost' : reason);
      },
    });
  }

  function setReady(value: boolean): void {
    const { seat, view, isConnected } = getState();
    isReady = value;
    if (isConnected && (seat !== null || !view)) send({ type: 'ready', isReady });
  }

  function showEmptyBoards(): void {
    runtime.update(() => {
      runtime.cancelCountdown();
      createMatch().games.forEach((game, index) => runtime.set(index, createPlay(game, 'player')));
    }, 0);
  }

  return {
    ...{ store, games, send, setReady, suspend, resume, showEmptyBoards },
    ownReplay: own.replay,
    attach: (seats) =>
      cleanUpAll(
        runtime.setPolicy(ONLINE_MATCH),
        ...seats.map((seat, index) =>
          seat === getState().seat ? own.attach() : games.show(seat, runtime, index),
        ),
        showEmptyBoards,
      ),
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    enter(ticket, isReturning = false) {
      end();
      hasSeat = isReturning;
      isReady = false;
      setState({ ticket, isSearching: ticket.room === 'quick' });
      resume();
    },
    quit: () => end(),
    leave() {
      send({ type: 'leave' });
      end();
    },
  };
}
