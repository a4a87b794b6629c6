// What the host of a room can do.
import type { HostMessage } from '@kostky/protocol';
import type { Member } from './members.ts';
import { entrantsOf, freeSeat } from './seating.ts';
import type { RoomState } from './state.ts';

/** What a command needs beyond the room's state. */
export interface HostActions {
  start: () => void;
  stop: () => void;
  remove: (member: Member) => void;
  /** Sends a member the state again, with what only a host may know. */
  welcome: (member: Member) => void;
}

function canStart(room: RoomState): boolean {
  const entrants = entrantsOf(room);
  const hasTeams = room.setup.format === 'battle' && room.setup.teams > 0;
  return !room.isUnderWay && new Set(entrants.map(({ seat, team }) => (hasTeams ? team : seat))).size >= 2;
}

/** Commands that would change a round under way. */
function prepare(room: RoomState, host: Member, message: HostMessage): void {
  const { members, settings } = room;
  if (message.type === 'setup') {
    const { teams } = room.setup;
    room.setup = { ...room.setup, ...message.setup };
    if (room.setup.teams !== teams) members.dealTeams(room.setup.teams, settings.randomSeed());
  } else if (message.type === 'shuffle') {
    members.dealTeams(room.setup.teams, settings.randomSeed());
  } else if (message.type === 'team') {
    const member = members.at(message.seat);
    if (member && message.team < room.setup.teams) member.team = message.team;
  } else if (message.type === 'plays') {
    host.plays = message.plays && (host.plays || freeSeat(room));
  } else if (message.type === 'addBot' && !room.hasBotLimit && freeSeat(room)) {
    members.setName(members.add({ strength: message.strength }), 'Robot');
  } else if (message.type === 'lobby') {
    room.contest = undefined;
    room.result = room.matchId = null;
  }
}

/** A command from anyone else is ignored: an honest page may send one just as its role is handed over. */
export function obey(room: RoomState, sender: Member, message: HostMessage, actions: HostActions): void {
  const isHost = sender.seat === room.host;
  if (message.type === 'start' && (isHost || sender.seat === room.deputy) && canStart(room)) actions.start();
  if (!isHost) return;
  const member = 'seat' in message ? room.members.at(message.seat) : undefined;

  if (message.type === 'stop') {
    if (room.isUnderWay) actions.stop();
  } else if (message.type === 'lock') {
    room.isLocked = message.isLocked;
  } else if (message.type === 'rename') {
    if (!member) return;
    room.rename(member, room.settings.cleanName(message.name));
    member.isRenamed = true;
  } else if (message.type === 'remove') {
    if (member && member !== sender) actions.remove(member);
  } else if (message.type === 'handOver') {
    if (!member?.connection) return;
    room.host = member.seat;
    sender.plays ||= freeSeat(room);
    actions.welcome(member);
  } else if (!room.isUnderWay) {
    prepare(room, sender, message);
  }
}
