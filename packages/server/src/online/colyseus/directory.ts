// Finds and makes rooms, in this process or through Redis in another, and reserves seats in them.
import { matchMaker, type IRoomCache } from '@colyseus/core';
import type { RoomPlan } from '../../matches/plan.ts';
import type { Visitor } from '../room/endpoint.ts';
import type { Carrier, CreateOptions } from './colyseus-room.ts';

export const ROOM = 'room';
export const QUEUE = 'queue';

export type Seat = matchMaker.SeatReservation;

/** A room's code, or the key of its stream. */
export type RoomName = { code: string } | { roomId: string };

export interface Directory {
  /** A room of this process. It is found without Redis. */
  findLocal: (name: RoomName) => IRoomCache | undefined;
  find: (name: RoomName) => Promise<IRoomCache | undefined>;
  /** Whether `find` may now miss a room of another process. */
  mayMissRooms: () => boolean;
  create: (plan: RoomPlan, creator?: string) => Promise<IRoomCache>;
  /** Gives nothing if the room has gone. */
  reserve: (room: IRoomCache, visitor: Visitor) => Promise<Seat | undefined>;
  /** Opens an owner's room, unless another request or process is just doing so. */
  openAndReserve: (plan: RoomPlan, visitor: Visitor) => Promise<Seat | undefined>;
  enqueue: (visitor: Visitor) => Promise<Seat>;
  /** Calls a room, wherever it is. Gives nothing if its process does not answer. */
  call: (room: IRoomCache, method: 'expect' | 'expire', ...args: string[]) => Promise<boolean | undefined>;
}

export function createDirectory(rooms: Set<Carrier>, mayMissRooms: () => boolean): Directory {
  const opening = new Map<string, Promise<Seat>>();

  const findLocal: Directory['findLocal'] = (name) =>
    [...rooms].find(
      ({ code, roomId }) => code && ('code' in name ? code === name.code : roomId === name.roomId),
    )?.listing;

  async function reserve(room: IRoomCache, visitor: Visitor): Promise<Seat | undefined> {
    const isLocal = room.processId === matchMaker.processId;
    try {
      return await matchMaker.reserveSeatFor(room, { visitor });
    } catch (error) {
      // Colyseus removes the rooms of a process that does not answer.
      if (isLocal || !(await matchMaker.driver.has(room.roomId))) return undefined;
      throw error;
    }
  }

  return {
    findLocal,
    mayMissRooms,
    reserve,
    async find(name) {
      const room = findLocal(name) ?? (await matchMaker.driver.findOne({ name: ROOM, ...name }));
      return room?.name === ROOM ? room : undefined;
    },
    create: (plan, creator) =>
      matchMaker.createRoom(ROOM, { code: plan.code, plan, creator } satisfies CreateOptions),
    async openAndReserve(plan, visitor) {
      const { code } = plan;
      // Colyseus's own lock gives up after half a second, which a hall that joins at once can outlast.
      const earlier = opening.get(code);
      const open = findLocal({ code });
      if (earlier || open) return reserve(earlier ? (await earlier).room : open!, visitor);
      const seat = matchMaker.joinOrCreate(ROOM, { code, plan, visitor });
      opening.set(code, seat);
      return seat.finally(() => opening.delete(code));
    },
    enqueue: (visitor) => matchMaker.joinOrCreate(QUEUE, { visitor }),
    call: ({ roomId }, method, ...args) =>
      matchMaker.remoteRoomCall<boolean>(roomId, method, args).catch(() => undefined),
  };
}

/**
 * The load balancer has chosen a live process for a page's request, so its room stays there. Quick matches all come
 * from the queue's process, and go to the one with the fewest rooms.
 */
export async function selectProcess(_: string, { plan }: CreateOptions): Promise<string> {
  const all = plan?.kind === 'quick' ? await matchMaker.stats.fetchAll() : [];
  return all.sort((a, b) => a.roomCount - b.roomCount)[0]?.processId ?? matchMaker.processId;
}

/** Two processes can each open a queue while Redis is away. All but one close, and their pages ask again. */
export async function mergeQueues(rooms: Set<Carrier>): Promise<void> {
  const own = [...rooms].filter(({ roomName }) => roomName === QUEUE);
  if (!own.length) return;
  const listed = await matchMaker.query({ name: QUEUE });
  for (const queue of own) if (listed.some(({ roomId }) => roomId < queue.roomId)) queue.close('idle');
}
