// Reserves seats in rooms, within the limits on new rooms.
import { ErrorCode, matchMaker } from '@colyseus/core';
import type { Settings } from '../config.ts';
import { createLimit } from '../http/rate-limits.ts';
import { Refusal } from '../refusal.ts';
import type { JoinOptions, MatchRoom } from './colyseus-room.ts';

type Seat = matchMaker.SeatReservation;

export interface Seats {
  inNewRoom(kind: 'new' | 'quick', address: string, isBusy: boolean): Promise<Seat>;
  inRoom(code: string, address: string): Promise<Seat>;
  /** Whether the caller may be a player of this room who reconnects. */
  isReturn(code: string, address: string): Promise<boolean>;
}

const noRoom = (): Refusal => new Refusal(404, 'noRoom', 'No room is open under this code.');

export const localRoom = (code: string): MatchRoom | undefined =>
  matchMaker.getLocalRoomById(code) as MatchRoom | undefined;

/** `openedBy` counts the open rooms of each address. */
export function createSeats(
  { maxRooms, roomsPerAddress, roomsPerMinute }: Exclude<Settings['online'], false>,
  openedBy: Map<string, number>,
): Seats {
  const newRooms = createLimit(roomsPerMinute, 'new rooms');

  return {
    async inNewRoom(kind, address, isBusy) {
      await newRooms.count(address);
      if ((openedBy.get(address) ?? 0) >= roomsPerAddress) {
        throw new Refusal(429, 'tooMany', `One address may have ${roomsPerAddress} rooms open.`, 15_000);
      }
      if (isBusy || matchMaker.stats.local.roomCount >= maxRooms) {
        throw new Refusal(503, 'busy', 'The server cannot take another room now. Try again.', 5000);
      }
      const options: JoinOptions = { address };
      return kind === 'new'
        ? matchMaker.create('invited', options)
        : matchMaker.joinOrCreate('quick', options);
    },

    async inRoom(code, address) {
      const options: JoinOptions = { address };
      // A room of this process is found without Redis.
      const listing = localRoom(code)?.listing;
      try {
        if (!listing) return await matchMaker.joinById(code, options);
        return await matchMaker.reserveSeatFor(listing, options);
      } catch (error) {
        if (listing || (error as { code?: number }).code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID)
          throw noRoom();
        // Colyseus removes the rooms of a process that does not answer.
        throw (await matchMaker.driver.has(code)) ? error : noRoom();
      }
    },

    async isReturn(code, address) {
      if (!localRoom(code) && !(await matchMaker.driver.has(code))) return false;
      return matchMaker.remoteRoomCall<boolean>(code, 'expectsReturn', [address]).catch(() => false);
    },
  };
}
