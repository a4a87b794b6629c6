// A page's stay in a room, from the wish to the farewell. It knows neither React nor the transport.
import { RETURN_MS, type Farewell, type RoomMessage, type RoomView } from '@kostky/protocol';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Player } from '../../engine.ts';
import type { Pair } from '../../versus/screen/sides.ts';
import type { Exchange, Refusal, Wish } from './line.ts';
import { openLink, type Link } from './link.ts';
import { createTable, type Table } from './table.ts';

/** A room may notice a dead line ten seconds after the page has. */
const MATCH_PATIENCE_MS = RETURN_MS + 10_000;
const WAITING_PATIENCE_MS = 10 * 60_000;

/** `lost` is a room that was reached, and is no more. */
export type Trouble = Refusal | Farewell | 'lost';

/** What gets a page into a room, and back into its seat. */
export interface Ticket {
  wish: Wish;
  key: string;
  name: string;
}

export interface VisitState {
  /** Set from the wish on. Its wish becomes the room's code once there is a place to return to. */
  ticket?: Ticket;
  view?: RoomView;
  /** `null` for a watcher. */
  seat: Player | null;
  isConnected: boolean;
  pingMs?: number;
  attack: Pair<number>;
  record: string | null;
  /** Why the last visit ended. */
  trouble?: Trouble;
}

export interface Visit {
  store: StoreApi<VisitState>;
  lay: Table['lay'];
  /** `isReturning` says that the ticket has a seat already, which is worth more than one try. */
  enter: (ticket: Ticket, isReturning?: boolean) => void;
  /** For the first match, or a rematch. */
  setReady: (isReady: boolean) => void;
  /** Gives up the seat, and with it a match under way. */
  leave: () => void;
  /** Lets go of the line but not of the seat, until `resume`. */
  suspend: () => void;
  resume: () => void;
}

const OUTSIDE: VisitState = { seat: null, isConnected: false, attack: [0, 0], record: null };

export function createVisit(exchange: Exchange): Visit {
  const store = createStore<VisitState>(() => OUTSIDE);
  let link: Link | undefined;
  let isReady = false;
  let hasSeat = false;
  const table = createTable(
    (message) => link?.send(message),
    (attack) => store.setState({ attack }),
  );

  function suspend(): void {
    link?.close();
    link = undefined;
    store.setState({ isConnected: false });
  }

  function end(trouble?: Trouble): void {
    suspend();
    table.clear();
    store.setState({ ...OUTSIDE, trouble }, true);
  }

  function hearView(seat: Player | null, view: RoomView): void {
    const { ticket, isConnected } = store.getState();
    hasSeat = true;
    if (view.phase === 'playing') isReady = false;
    // The room forgets it with the line.
    if (!isConnected && isReady && seat !== null) link?.send({ type: 'ready', isReady });
    const isStillLooking = ticket!.wish === 'quick' && view.phase === 'waiting';
    const wish = isStillLooking ? 'quick' : view.code;
    store.setState({
      seat,
      view,
      isConnected: true,
      ticket: wish === ticket!.wish ? ticket : { ...ticket!, wish },
    });
  }

  function hear(message: RoomMessage): void {
    table.hear(message);
    if (message.type === 'room') hearView(message.seat, message.view);
    else if (message.type === 'record') store.setState({ record: message.record });
    else if (message.type === 'pong') store.setState({ pingMs: Math.round(performance.now() - message.at) });
  }

  function resume(): void {
    const { ticket } = store.getState();
    if (link || !ticket) return;
    link = openLink(exchange, {
      wish: () => store.getState().ticket!.wish,
      hello: () => ({ type: 'hello', key: ticket.key, name: ticket.name }),
      patienceMs() {
        if (store.getState().view?.phase === 'waiting') return WAITING_PATIENCE_MS;
        return hasSeat ? MATCH_PATIENCE_MS : 0;
      },
      onMessage: hear,
      onBreak: () => store.setState({ isConnected: false, pingMs: undefined }),
      onEnd(reason) {
        const isGone = reason === 'noRoom' || reason === 'unreachable' || reason === 'busy';
        end(isGone && store.getState().view ? 'lost' : reason);
      },
    });
  }

  return {
    store,
    lay: table.lay,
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
      if (store.getState().seat !== null) link?.send({ type: 'ready', isReady });
    },
    leave() {
      link?.send({ type: 'leave' });
      end();
    },
  };
}
