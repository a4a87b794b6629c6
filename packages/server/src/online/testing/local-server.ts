// Rooms with no network, behind connections that can be slow, stall and drop. It also runs in a browser.
import { CODE_LETTERS, readStreamKey, type PageMessage, type RoomMessage } from '@kostky/protocol';
import type { Refusal, Transport } from '../../../../react/src/features/online/client/transport.ts';
import type { FinishedMatch, RoomPlan } from '../../matches/plan.ts';
import type { Endpoint, Socket, Visitor } from '../room/endpoint.ts';
import { Queue } from '../room/queue.ts';
import { Room } from '../room/room.ts';
import type { RoomSettings } from '../room/settings.ts';

export interface Wire extends Transport {
  player: string;
  rating: number;
  /** Each way. Messages keep their order. */
  delayMs: () => number;
  /** While it is set, nobody gets a seat. */
  refusal?: Refusal;
  /** What the room finds waiting on the socket. */
  backlog: number;
  /** All that the page was sent. */
  frames: string[];
  /** Changes or swallows what the page sends, and what it receives. */
  tamper: (message: PageMessage) => unknown;
  censor: (message: RoomMessage) => RoomMessage | undefined;
  /** Drops the connection and the messages under way. The page notices, and the room too unless `isOneSided`. */
  cut: (isOneSided?: boolean) => void;
}

export interface LocalServer {
  rooms: Map<string, Room>;
  /** Each with its id, and a duel with its record. */
  results: (FinishedMatch & { id: string; record: string | null })[];
  /** Gives its code. */
  open: (plan: Omit<RoomPlan, 'code'>) => string;
  /** With no `player`, a new one's. */
  wire: (player?: string) => Wire;
}

export function createLocalServer(settings: Partial<RoomSettings> = {}): LocalServer {
  const rooms = new Map<string, Room>();
  const results: LocalServer['results'] = [];
  const now = (): number => performance.now();
  let roomCount = 0;
  let playerCount = 0;
  let queue: Queue | undefined;

  function run<Kind extends Endpoint>(endpoint: Kind, onClose: () => void): Kind {
    const timer = setInterval(() => {
      endpoint.advance();
      if (!endpoint.isIdle) return;
      endpoint.close('idle');
      clearInterval(timer);
      onClose();
    }, 100);
    return endpoint;
  }

  function open(plan: Omit<RoomPlan, 'code'>): string {
    const code = `KSTK2${CODE_LETTERS[roomCount++ % CODE_LETTERS.length]}`;
    const room = new Room({
      ...{ ...plan, code, now, firstTo: 2, maxWatchers: 2 },
      streamKey: `${roomCount}`.padStart(32, 'f'),
      cleanName: (name) => name,
      randomSeed: () => 7 + results.length,
      defer: (task) => task(),
      hasBotBudget: () => true,
      async storeMatch(match) {
        const id = `${results.length + 1}`.padStart(24, '0');
        results.push({ ...match, id, record: match.games.duels?.[0]?.record ?? null });
        return id;
      },
      ...settings,
    });
    rooms.set(
      code,
      run(room, () => rooms.delete(code)),
    );
    return code;
  }

  const openDuel = async (visitors: Visitor[]): Promise<string> =>
    open({ kind: 'quick', format: 'duel', players: visitors.map(({ player }) => player) });

  function find(name: string, player: string): Endpoint | undefined {
    if (name === 'quick') return (queue ??= run(new Queue({ now, openDuel }), () => (queue = undefined)));
    if (name === 'new') return rooms.get(open({ kind: 'invited', format: 'duel' }));
    if (name === 'group') return rooms.get(open({ kind: 'hosted', format: 'battle', host: player }));
    return rooms.get(name) ?? [...rooms.values()].find(({ state }) => state.settings.streamKey === name);
  }

  function wire(player = `player ${++playerCount}`): Wire {
    const self: Wire = {
      ...{ player, rating: 25, backlog: 0, frames: [] },
      delayMs: () => 0,
      tamper: (message) => message,
      censor: (message) => message,
      cut() {},
      probe: async () => self.refusal,
      async connect({ room: wanted, name = '', role = 'player' }, { onMessage, onClose }) {
        if (self.refusal) return self.refusal;
        const room = find(wanted, player);
        if (!room) return 'noRoom';
        let isCut = false;
        let isClosed = false;

        function lane(): (deliver: () => void) => void {
          const waiting: (() => void)[] = [];
          let lastAt = 0;
          return (deliver) => {
            waiting.push(deliver);
            lastAt = Math.max(lastAt, now() + self.delayMs());
            setTimeout(() => isCut || waiting.shift()!(), lastAt - now());
          };
        }
        const [up, down] = [lane(), lane()];
        const socket: Socket = {
          send(frame) {
            self.frames.push(frame);
            const heard = (JSON.parse(frame) as RoomMessage[]).flatMap(
              (message) => self.censor(message) ?? [],
            );
            if (heard.length) down(() => heard.forEach(onMessage));
          },
          backlog: () => self.backlog,
          close() {
            isClosed = true;
            down(() => onClose());
          },
        };
        self.cut = (isOneSided) => {
          isCut = true;
          if (!isOneSided) room.onClose(socket);
          onClose();
        };
        room.join(socket, {
          player,
          name,
          rating: self.rating,
          role: readStreamKey(wanted) ? 'stream' : role,
        });
        return {
          send(message) {
            const sent = self.tamper(message);
            if (sent !== undefined) up(() => isClosed || room.receive(socket, JSON.stringify(sent)));
          },
          close: () => up(() => room.onClose(socket)),
        };
      },
    };
    return self;
  }

  return { rooms, results, open, wire };
}
