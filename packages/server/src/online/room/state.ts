// All that a room knows, and how it looks to its pages.
import {
  MAX_BOTS,
  type Phase,
  type Presence,
  type ResultView,
  type RoomView,
  type SeatView,
  type Setup,
} from '@kostky/protocol';
import type { Contest } from '../play/contest.ts';
import type { Round } from '../play/round.ts';
import type { Socket } from './endpoint.ts';
import { Members, type Connection, type Member } from './members.ts';
import type { RoomSettings } from './settings.ts';

export class RoomState {
  readonly settings: RoomSettings;
  readonly members = new Members();
  readonly connections = new Map<Socket, Connection>();
  /** The players whom the host has removed. */
  readonly removed = new Set<string>();
  setup: Setup;
  host: number | null = null;
  deputy: number | null = null;
  isLocked = false;
  matchNumber = 0;
  /** The one under way, or the last while its podium is up. */
  contest: Contest | undefined;
  result: ResultView | null = null;
  matchId: string | null = null;

  constructor(settings: RoomSettings) {
    const { format, kind, firstTo } = settings;
    this.settings = settings;
    // A class would wait long for a knock-out of several rounds a duel.
    this.setup = {
      format,
      rules: 'modern',
      goal: 'rows20',
      teams: 0,
      firstTo: kind === 'hosted' ? 1 : firstTo,
    };
  }

  get phase(): Phase {
    return this.result ? 'over' : (this.contest?.phase ?? 'waiting');
  }

  get isUnderWay(): boolean {
    return !!this.contest && !this.result;
  }

  get watchers(): number {
    return [...this.connections.values()].filter(({ member }) => !member).length;
  }

  get botCount(): number {
    return this.members.botCount;
  }

  get hasBotLimit(): boolean {
    return this.botCount >= MAX_BOTS || !this.settings.hasBotBudget();
  }

  hasScreenOf(player: string): boolean {
    return [...this.connections.values()].some(
      ({ visitor }) => visitor.player === player && visitor.role === 'screen',
    );
  }

  isPlaying(seat: number): boolean {
    return this.isUnderWay && this.contest!.seats.includes(seat);
  }

  roundOf(seat: number | null): Round | undefined {
    return seat === null ? undefined : this.contest?.rounds.find((round) => round.has(seat));
  }

  /** Also on the podium. */
  rename(member: Member, name: string): void {
    this.members.setName(member, name);
    const standings = this.result?.standings.map((row) =>
      row.seat === member.seat ? { ...row, name: member.name } : row,
    );
    if (standings) this.result = { ...this.result!, standings };
  }

  view(): RoomView {
    const { setup, phase, matchNumber, host, deputy, isLocked, watchers, result, matchId } = this;
    const { kind, startWith = 2 } = this.settings;
    return {
      ...{ setup, phase, matchNumber, host, deputy, isLocked, watchers, result, matchId },
      startWith: kind === 'owner' ? startWith : null,
      hasBotLimit: kind === 'hosted' && !this.isUnderWay && this.hasBotLimit,
      seats: Object.fromEntries(this.members.all().map((member) => [member.seat, this.seatView(member)])),
      ...{ entrants: {}, duels: {}, bracket: null },
      ...this.contest?.view(),
    };
  }

  private seatView(member: Member): SeatView {
    const { name, isReady, plays, team, points, strength } = member;
    return { name, presence: this.presenceOf(member), isReady, plays, team, points, strength };
  }

  private presenceOf({ seat, hasLeft, droppedAt }: Member): Presence {
    if (droppedAt !== undefined) return hasLeft ? 'left' : 'dropped';
    return this.roundOf(seat)?.isBehind(seat) ? 'behind' : 'here';
  }
}
