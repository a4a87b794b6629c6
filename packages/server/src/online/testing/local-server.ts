// Rooms with no network, behind connections that can be slow, stall and drop. It also runs in a browser.
import { CODE_LETTERS, type PageMessage, type RoomMessage, type RoomView } from '@kostky/protocol';
import type { Refusal, Transport } from '../../../../react/src/features/online/client/transport.ts';
import { Room, type RoomSettings, type Socket } from '../room.ts';

export interface Wire extends Transport {
  /** Each way. Messages keep their order. */
  delayMs: () => number;
  /** While it is set, nobody gets a seat. */
  refusal?: Refusal;
  /** Changes or swallows what the page sends, and what it receives. */
  tamper: (message: PageMessage) => unknown;
  censor: (message: RoomMessage) => RoomMessage | undefined;
  /** Drops the connection and the messages under way. The page notices, and the room too unless `isOneSided`. */
  cut: (isOneSided?: boolean) => void;
}

export interface LocalServer {
  rooms: Map<string, Room>;
  results: { view: RoomView; record: string | null }[];
  wire: () => Wire;
}

export function createLocalServer(settings: Partial<RoomSettings> = {}): LocalServer {
  const rooms = new Map<string, Room>();
  const results: LocalServer['results'] = [];
  let count = 0;
  let waitingQuickRoom: Room | undefined;

  function openRoom(isQuick: boolean): Room {
    const code = `KSTK2${CODE_LETTERS[count++ % CODE_LETTERS.length]}`;
    const room: Room = new Room({
      code,
      isQuick,
      firstTo: 2,
      maxWatchers: 2,
      cleanName: (name) => name,
      now: () => performance.now(),
      randomSeed: () => 7 + results.length,
      onMatchStart: () => void (waitingQuickRoom === room && (waitingQuickRoom = undefined)),
      onMatchOver: (view, record) => results.push({ view, record }),
      ...settings,
    });
    const timer = setInterval(() => {
      room.advance();
      if (!room.isIdle) return;
      room.close('idle');
      rooms.delete(code);
      if (waitingQuickRoom === room) waitingQuickRoom = undefined;
      clearInterval(timer);
    }, 100);
    rooms.set(code, room);
    return room;
  }

  function wire(): Wire {
    const self: Wire = {
      delayMs: () => 0,
      tamper: (message) => message,
      censor: (message) => message,
      cut() {},
      probe: async () => self.refusal,
      async connect(wish, { onMessage, onClose }) {
        if (self.refusal) return self.refusal;
        const room =
          wish === 'new'
            ? openRoom(false)
            : wish === 'quick'
              ? (waitingQuickRoom ??= openRoom(true))
              : rooms.get(wish);
        if (!room) return 'noRoom';
        let isCut = false;
        let isClosed = false;

        function lane(): (deliver: () => void) => void {
          const queue: (() => void)[] = [];
          let lastAt = 0;
          return (deliver) => {
            queue.push(deliver);
            lastAt = Math.max(lastAt, performance.now() + self.delayMs());
            setTimeout(() => isCut || queue.shift()!(), lastAt - performance.now());
          };
        }
        const [up, down] = [lane(), lane()];
        const socket: Socket = {
          send(message) {
            const heard = self.censor(JSON.parse(JSON.stringify(message)));
            if (heard) down(() => onMessage(heard));
          },
          close() {
            isClosed = true;
            down(onClose);
          },
        };
        self.cut = (isOneSided) => {
          isCut = true;
          if (!isOneSided) room.onClose(socket);
          onClose();
        };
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

  return { rooms, results, wire };
}
