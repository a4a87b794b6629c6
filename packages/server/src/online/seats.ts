// Gives a player a seat, within the limits on rooms and on guessing their codes.
import { readCode, readStreamKey, type SeatRequest } from '@kostky/protocol';
import type { Settings } from '../config.ts';
import { createLimit } from '../http/rate-limits.ts';
import { drawCode, findOwnerRoom } from '../matches/owner-rooms.ts';
import { skillOf } from '../matches/ratings.ts';
import { bannedRefusal } from '../players/bans.ts';
import type { Identity } from '../players/identity.ts';
import { readName } from '../players/name.ts';
import { loadPlayer, setName } from '../players/players.ts';
import { Refusal } from '../refusal.ts';
import type { Services } from '../services.ts';
import type { Carrier } from './colyseus/colyseus-room.ts';
import type { Directory, RoomName, Seat } from './colyseus/directory.ts';
import { createGuessLimits } from './guesses.ts';
import type { Visitor } from './room/endpoint.ts';

export interface Caller {
  identity: Identity;
  address: string;
  /** Why the limits on requests would refuse this one. A player who has a seat gets back to it all the same. */
  limitError: unknown;
}

export interface Seats {
  take: (request: SeatRequest, caller: Caller) => Promise<Seat>;
  unusedCode: () => Promise<string>;
}

export interface SeatsOptions {
  settings: Settings & { online: Exclude<Settings['online'], false> };
  services: Services;
  directory: Directory;
  rooms: Set<Carrier>;
}

const noRoom = (): Refusal => new Refusal(404, 'noRoom', 'No room is open under this code.');

function readRoomName(text: string): RoomName {
  const [roomId, code] = [readStreamKey(text), readCode(text)];
  if (roomId ?? code) return roomId ? { roomId } : { code: code! };
  throw new Refusal(
    400,
    'badBody',
    '"room" must be "new", "group", "quick", the code of a room or the key of its stream.',
  );
}

export function createSeats({ settings, services, directory, rooms }: SeatsOptions): Seats {
  const { maxRooms, roomsPerAddress, roomsPerMinute } = settings.online;
  const { database, rateLimits } = services;
  const newRooms = createLimit(roomsPerMinute, 'new rooms');
  const returns = createLimit(settings.limits.playerRequestsPerMinute, 'returns to a seat');
  const guessLimitOf = createGuessLimits();

  async function unusedCode(): Promise<string> {
    const code = drawCode();
    return (await directory.find({ code })) || (await findOwnerRoom(database.db, code)) ? unusedCode() : code;
  }

  /** A name that breaks the limits counts as none. */
  async function visitorOf(
    { name = '', role = 'player' }: SeatRequest,
    { identity, address }: Caller,
  ): Promise<Visitor> {
    const player = await loadPlayer(database, identity);
    if (player.banned) throw bannedRefusal();
    const given = readName(identity.siteName ?? name, settings.limits);
    const shown =
      given.ok && role !== 'screen'
        ? await setName(database, identity, given.value, services.boards.closed)
        : player.name;
    return { player: player.id, name: shown, role, isGuest: player.guest, address };
  }

  function checkCapacity(address?: string): void {
    if (
      address !== undefined &&
      [...rooms].filter(({ creator }) => creator === address).length >= roomsPerAddress
    ) {
      throw new Refusal(429, 'tooMany', `One address may have ${roomsPerAddress} rooms open.`, 15_000);
    }
    if (rateLimits.isBusy() || rooms.size >= maxRooms) {
      throw new Refusal(503, 'busy', 'The server cannot take another room now. Try again.', 5000);
    }
  }

  async function inNewRoom(request: SeatRequest, caller: Caller): Promise<Seat | undefined> {
    if (caller.limitError) throw caller.limitError;
    await newRooms.count(caller.address);
    const visitor = await visitorOf(request, caller);
    if (request.room === 'quick') {
      checkCapacity(caller.address);
      return directory.enqueue({ ...visitor, rating: (await skillOf(database.db, visitor.player)).mu });
    }
    const code = await unusedCode();
    checkCapacity(caller.address);
    const room = await directory.create(
      request.room === 'new'
        ? { kind: 'invited', format: 'duel', code }
        : { kind: 'hosted', format: 'battle', code, host: visitor.player },
      caller.address,
    );
    return directory.reserve(room, visitor);
  }

  async function inRoom(request: SeatRequest, caller: Caller): Promise<Seat | undefined> {
    const { identity, address, limitError } = caller;
    const name = readRoomName(request.room);
    // Any other error means that Redis has failed, and then only the rooms of this process can be asked.
    const room =
      !limitError || limitError instanceof Refusal ? await directory.find(name) : directory.findLocal(name);
    const role = 'roomId' in name ? 'stream' : (request.role ?? 'player');

    // The room knows this player already, so they need neither the database nor Redis.
    if (room && (await directory.call(room, 'expect', identity.id))) {
      await returns.count(identity.id);
      return directory.reserve(room, {
        player: identity.id,
        name: '',
        role,
        isGuest: identity.guest,
        address,
      });
    }
    if (limitError) throw limitError;
    const plan = !room && 'code' in name && (await findOwnerRoom(database.db, name.code, Date.now()));
    const guesses = guessLimitOf(address, identity.id);
    guesses.check();
    if (!room && !plan) guesses.addWrong(Object.values(name).join());
    // A page that hears of no room gives up its seat, and an owner's room would open twice.
    if (!room && directory.mayMissRooms()) {
      throw new Refusal(503, 'unavailable', 'The server cannot find rooms now. Try again.', 5000);
    }
    if (!room && !plan) return undefined;

    const visitor = { ...(await visitorOf(request, caller)), role } as const;
    if (room) return directory.reserve(room, visitor);
    checkCapacity();
    return plan ? directory.openAndReserve(plan, visitor) : undefined;
  }

  return {
    unusedCode,
    async take(request, caller) {
      const seat = await (['new', 'group', 'quick'].includes(request.room) ? inNewRoom : inRoom)(
        request,
        caller,
      );
      if (!seat) throw noRoom();
      return seat;
    },
  };
}
