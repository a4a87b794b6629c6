// Who has a seat in a room. A seat belongs to the player, and outlasts any one connection.
import { draw } from '@kostky/rules/internal';
import type { Visitor } from './endpoint.ts';
import type { Recipient } from './outbox.ts';
import type { TokenBucket } from './token-bucket.ts';

export interface Connection extends Recipient {
  readonly visitor: Visitor;
  readonly member: Member | undefined;
  readonly bucket: TokenBucket;
}

export interface Member {
  readonly seat: number;
  /** A bot has none. */
  readonly player: string | undefined;
  readonly isGuest: boolean;
  /** Only a bot has one. */
  readonly strength: number | undefined;
  name: string;
  /** The host has chosen the name, so the player's own no longer replaces it. */
  isRenamed: boolean;
  connection: Connection | undefined;
  /** Kept here too, so that a new connection brings no new allowance. */
  bucket: TokenBucket | undefined;
  /** When the last connection ended. Unset while there is one, and for a bot. */
  droppedAt: number | undefined;
  hasLeft: boolean;
  isReady: boolean;
  plays: boolean;
  team: number | null;
  points: number;
}

const comparable = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase();

export class Members {
  botCount = 0;
  private readonly bySeat = new Map<number, Member>();
  private nextSeat = 0;
  private teamCount = 0;

  /** In the order of joining. */
  all(): Member[] {
    return [...this.bySeat.values()];
  }

  at(seat: number | null): Member | undefined {
    return this.bySeat.get(seat!);
  }

  of(player: string): Member | undefined {
    return this.all().find((member) => member.player === player);
  }

  add({
    player,
    isGuest = false,
    strength,
  }: Partial<Pick<Member, 'player' | 'isGuest' | 'strength'>>): Member {
    const member: Member = {
      ...{ seat: this.nextSeat++, player, isGuest, strength, name: '', isRenamed: false },
      ...{ connection: undefined, bucket: undefined, droppedAt: undefined, hasLeft: false, isReady: false },
      ...{ plays: true, team: this.smallestTeam(), points: 0 },
    };
    this.bySeat.set(member.seat, member);
    if (strength) this.botCount++;
    return member;
  }

  delete({ seat, strength }: Member): void {
    if (this.bySeat.delete(seat) && strength) this.botCount--;
  }

  /** A name that another has already gets a number. */
  setName(member: Member, name: string): void {
    const taken = new Set(this.all().map((other) => other !== member && comparable(other.name)));
    member.name = name;
    for (let number = 2; name && taken.has(comparable(member.name)); number++)
      member.name = `${name} ${number}`;
  }

  /** Deals the players into `count` teams by lot, or into none. */
  dealTeams(count: number, seed: number): void {
    const dice = { random: seed | 0 };
    const lots = this.all().map((member) => ({ member, lot: draw(dice, 2 ** 30) }));
    this.teamCount = count;
    for (const { member } of lots) member.team = null;
    for (const { member } of lots.sort((a, b) => a.lot - b.lot)) member.team = this.smallestTeam();
  }

  private smallestTeam(): number | null {
    if (!this.teamCount) return null;
    const sizes = Array<number>(this.teamCount).fill(0);
    for (const { team, plays, hasLeft } of this.all()) if (team !== null && plays && !hasLeft) sizes[team]!++;
    return sizes.indexOf(Math.min(...sizes));
  }
}
