// Who gets a seat, who watches, and who is turned away.
import { MAX_PLAYERS, type CloseReason } from '@kostky/protocol';
import type { Visitor } from './endpoint.ts';
import type { Member } from './members.ts';
import type { RoomState } from './state.ts';

/** After this long, a full room gives the seat of a player who has dropped to a new one. */
const KEEP_SEAT_MS = 10 * 60_000;
/** A player who has been gone for longer than this is left out of a new round. */
const AWAIT_MS = 60_000;

/** Makes a place for one more player, if need be by forgetting one who has gone. Says whether there is one. */
export function freeSeat(room: RoomState): boolean {
  const players = room.members.all().filter(({ plays }) => plays);
  if (room.setup.format === 'duel') return players.length < 2;
  if (players.length < MAX_PLAYERS) return true;
  const gone = players.find(
    ({ seat, hasLeft, droppedAt = Infinity }) =>
      (hasLeft || room.settings.now() - droppedAt > KEEP_SEAT_MS) &&
      seat !== room.host &&
      !room.isPlaying(seat),
  );
  if (gone) room.members.delete(gone);
  return !!gone;
}

function takeSeat(room: RoomState, { player, isGuest, role }: Visitor): Member | undefined {
  const { players, host, kind } = room.settings;
  const hasStarted = kind === 'owner' && room.contest;
  if (players?.includes(player) === false || hasStarted || !freeSeat(room)) return undefined;
  const member = room.members.add({ player, isGuest });
  if (player === host && room.host === null) {
    room.host = member.seat;
    member.plays = role !== 'presenter';
  }
  return member;
}

/** Gives the visitor's seat, nothing for a watcher, or the reason to turn them away. */
export function admit(room: RoomState, visitor: Visitor): Member | CloseReason | undefined {
  const { player, role, name } = visitor;
  if (room.removed.has(player)) return 'removed';
  if (role === 'duelist' && room.setup.format !== 'duel') return 'notDuel';
  const wantsSeat = role !== 'screen' && role !== 'stream';
  const known = wantsSeat ? room.members.of(player) : undefined;
  if (wantsSeat && !known && room.isLocked) return 'locked';
  const member = known ?? (wantsSeat ? takeSeat(room, visitor) : undefined);
  if (!member) {
    // The host's first screen gets in however many others watch.
    const isHostsScreen = player === room.members.at(room.host)?.player && !room.hasScreenOf(player);
    return isHostsScreen || room.watchers < room.settings.maxWatchers ? undefined : 'full';
  }
  if (name && !member.isRenamed && (!known || member.hasLeft)) room.members.setName(member, name);
  if (!known) room.settings.onSeated?.({ player, name });
  return member;
}

/** Who would play if a round began now. */
export const entrantsOf = (room: RoomState): Member[] =>
  room.members
    .all()
    .filter(
      ({ plays, hasLeft, droppedAt = Infinity }) =>
        plays && !hasLeft && room.settings.now() - droppedAt < AWAIT_MS,
    );

/** Whether a room that has no host should begin a match. */
export function startsByItself(room: RoomState): boolean {
  const { kind, startWith = 2 } = room.settings;
  if (kind === 'hosted' || room.isUnderWay || (kind === 'owner' && room.contest)) return false;
  const isDuel = room.setup.format === 'duel';
  return (
    room.members.all().filter(({ connection, isReady }) => (isDuel ? isReady : connection)).length >=
    startWith
  );
}
