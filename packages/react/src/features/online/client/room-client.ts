// The client's connection to a room: joining, reconnecting and leaving. It knows neither React nor the transport.
import { RETURN_MS, type CloseReason, type RoomMessage, type RoomView } from '@kostky/protocol';
import type { Player } from '@kostky/rules';
import type { Runtime } from '@kostky/runtime';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { openConnection, type Connection } from './connection.ts';
import { createRoundSync, type RoundSync } from './round-sync.ts';
import type { Refusal, Transport } from './transport.ts';

/** A room may notice a dead socket ten seconds after the page has. */
const MATCH_RETRY_MS = RETURN_MS + 10_000;
const WAITING_RETRY_MS = 10 * 60_000;

/** `lost` is a room that was reached, and is no more. */
export type Trouble = Refusal | CloseReason | 'lost';

/** What gets a page into a room, and back into its seat. */
export interface Ticket {
  /** `new`, `quick`, or a room's code. */
  room: string;
  key: string;
  name: string;
}

export interface RoomClientState {
  /** Set from joining to leaving. Its `room` becomes the code once there is a place to return to. */
  ticket?: Ticket;
  view?: RoomView;
  /** `null` for a watcher. */
  seat: Player | null;
  isConnected: boolean;
  pingMs?: number;
  record: string | null;
  /** Why the last connection ended. */
  trouble?: Trouble;
}

export interface RoomClient {
  store: StoreApi<RoomClientState>;
  attach: RoundSync['attach'];
  showEmptyBoards: RoundSync['reset'];
  /** `isReturning` says that the ticket has a seat already, which is worth more than one try. */
  enter: (ticket: Ticket, isReturning?: boolean) => void;
  /** For the first match, or a rematch. */
  setReady: (isReady: boolean) => void;
  /** Gives up the seat, and with it a match under way. */
  leave: () => void;
  /** Closes the connection but keeps the seat, until `resume`. */
  suspend: () => void;
  resume: () => void;
}

const NOT_JOINED: RoomClientState = { seat: null, isConnected: false, record: null };

export function createRoomClient(transport: Transport, runtime: Runtime): RoomClient {
  const store = createStore<RoomClientState>(() => NOT_JOINED);
  let connection: Connection | undefined;
  let isReady = false;
  let hasSeat = false;
  const round = createRoundSync(runtime, (message) => connection?.send(message));

  function suspend(): void {
    connection?.close();
    connection = undefined;
    store.setState({ isConnected: false });
  }

  function end(trouble?: Trouble): void {
    suspend();
    round.clear();
    store.setState({ ...NOT_JOINED, trouble }, true);
  }

  function hearView(seat: Player | null, view: RoomView): void {
    const { ticket, isConnected } = store.getState();
    hasSeat = true;
    if (view.phase === 'playing') isReady = false;
    // The room forgets it when the socket closes.
    if (!isConnected && isReady && seat !== null) connection?.send({ type: 'ready', isReady });
    const isStillLooking = ticket!.room === 'quick' && view.phase === 'waiting';
    const room = isStillLooking ? 'quick' : view.code;
    store.setState({
      seat,
      view,
      isConnected: true,
      ticket: room === ticket!.room ? ticket : { ...ticket!, room },
    });
  }

  function hear(message: RoomMessage): void {
    round.hear(message);
    if (message.type === 'room') hearView(message.seat, message.view);
    else if (message.type === 'record') store.setState({ record: message.record });
    else if (message.type === 'pong') store.setState({ pingMs: Math.round(performance.now() - message.at) });
  }

  function resume(): void {
    const { ticket } = store.getState();
    if (connection || !ticket) return;
    connection = openConnection(transport, {
      room: () => store.getState().ticket!.room,
      hello: () => ({ type: 'hello', key: ticket.key, name: ticket.name }),
      retryForMs() {
        if (store.getState().view?.phase === 'waiting') return WAITING_RETRY_MS;
        return hasSeat ? MATCH_RETRY_MS : 0;
      },
      onMessage: hear,
      onDisconnect: () => store.setState({ isConnected: false, pingMs: undefined }),
      onEnd(reason) {
        const isGone = reason === 'noRoom' || reason === 'unreachable' || reason === 'busy';
        end(isGone && store.getState().view ? 'lost' : reason);
      },
    });
  }

  return {
    store,
    attach: round.attach,
    showEmptyBoards: round.reset,
    suspend,
    resume,
    enter(ticket, isReturning = false) {
      end();
      hasSeat = isReturning;
      isReady = false;
      store.setState({ ticket });
      resume();
    },
    setReady(value) {
      isReady = value;
      if (store.getState().seat !== null) connection?.send({ type: 'ready', isReady });
    },
    leave() {
      connection?.send({ type: 'leave' });
      end();
    },
  };
}
