// The referee of one round. It follows both pages' steps, and plays on for a page that falls behind.
import { writeSteps, type Foul, type RoomMessage, type Step } from '@kostky/protocol';
import { gameOptions, garbageDue, reduceMatch, type Match, type Player } from '@kostky/rules';
import { hasStopped, opponentOf, PLAYERS } from '@kostky/rules/internal';

/** How far a game may be behind the room's clock, and how long garbage may wait, before the room plays on. */
const PATIENCE_MS = 3000;
const MAX_AHEAD_MS = 1000;
/** Garbage rises between two such ticks of a game that the room plays. */
const STRIDE_MS = 100;
const MAX_PIECES_A_SECOND = 10;
/** Dropping without a look is quicker than that, but soon tops out. */
const SPARE_PIECES = 20;

/** One player's game as the room knows it. */
interface Stream {
  log: string;
  /** The steps in the log. */
  count: number;
  /** The end of the log, which the others have yet to hear. */
  fresh: Step[];
  epoch: number;
  /** The room plays this game until its page is heard again. */
  isBehind: boolean;
  /** When the page was told of each attack that it has yet to take, by the attack's time. */
  toldAt: Map<number, number>;
}

export interface RoundHost {
  now: () => number;
  nextEpoch: () => number;
  tell: (player: Player, message: RoomMessage) => void;
  tellOthers: (player: Player, message: RoomMessage) => void;
}

export class Round {
  match: Match;
  private readonly host: RoundHost;
  private readonly startsAt: number;
  private readonly streams: Stream[];

  /** `match` must be ready. */
  constructor(match: Match, countdownMs: number, host: RoundHost) {
    this.match = reduceMatch(match, { type: 'start' });
    this.host = host;
    this.startsAt = host.now() + countdownMs;
    const epoch = host.nextEpoch();
    this.streams = PLAYERS.map(() => ({
      log: '',
      count: 0,
      fresh: [],
      epoch,
      isBehind: false,
      toldAt: new Map(),
    }));
  }

  get isOver(): boolean {
    return this.match.status !== 'playing';
  }

  get clockMs(): number | null {
    return this.isOver ? null : Math.floor(this.host.now() - this.startsAt);
  }

  isBehind(player: Player): boolean {
    return !this.isOver && this.streams[player]!.isBehind;
  }

  /** What a page needs to show the round from here on. */
  snapshot(player: Player | null): RoomMessage {
    const [first, second] = this.streams as [Stream, Stream];
    return {
      type: 'round',
      epoch: this.streams[player ?? 0]!.epoch,
      seed: gameOptions(this.match.games[0]).seed as number,
      logs: [first.log, second.log],
      clockMs: this.clockMs,
    };
  }

  /** Sends a player the round as it stands. If the room has been playing their game, it is theirs again. */
  handBack(player: Player): void {
    this.advance();
    const stream = this.streams[player]!;
    if (stream.isBehind) stream.epoch = this.host.nextEpoch();
    stream.isBehind = false;
    this.host.tell(player, this.snapshot(player));
    if (garbageDue(this.match, player).length) this.tellGarbage(player);
  }

  /** Plays a page's batch, and gives the foul in it, if there is one. */
  hear(player: Player, epoch: number, from: number, steps: Step[]): Foul | undefined {
    this.advance();
    const stream = this.streams[player]!;
    if (this.isBehind(player)) return void this.handBack(player);
    // It was on its way when the page was sent another log, or follows one that a broken line has lost.
    if (epoch !== stream.epoch || from > stream.count) return;
    let foul: Foul | undefined;
    for (const step of steps.slice(stream.count - from)) {
      if (foul || !this.isRunning(player)) break;
      foul = this.judge(player, step);
    }
    this.publish();
    return foul;
  }

  /** Takes over each game that is late, and plays those up to the clock. */
  advance(): void {
    for (const player of PLAYERS) this.streams[player]!.isBehind ||= this.isLate(player);
    const untilMs = this.clockMs ?? 0;
    const owedMs = (player: Player): number =>
      this.isBehind(player) && this.isRunning(player) ? untilMs - this.match.games[player].elapsedMs : 0;
    // In turns, since the match lets neither game run far past the other.
    for (let hasMoved = true; hasMoved;) {
      hasMoved = false;
      for (const player of PLAYERS) {
        if (this.isBehind(player)) this.takeGarbage(player);
        const ms = Math.min(STRIDE_MS, owedMs(player));
        if (ms > 0 && this.apply(player, { type: 'tick', ms })) hasMoved = true;
      }
    }
    this.publish();
  }

  private isRunning(player: Player): boolean {
    return !this.isOver && !hasStopped(this.match.games[player]);
  }

  private isLate(player: Player): boolean {
    if (!this.isRunning(player)) return false;
    const [oldest] = garbageDue(this.match, player);
    const toldAt = oldest && this.streams[player]!.toldAt.get(oldest.atMs);
    if (toldAt !== undefined && this.host.now() - toldAt > PATIENCE_MS) return true;
    return this.clockMs! - this.match.games[player].elapsedMs > PATIENCE_MS;
  }

  private judge(player: Player, step: Step): Foul | undefined {
    const atMs = this.match.games[player].elapsedMs + (step.type === 'tick' ? step.ms : 0);
    if (atMs > this.clockMs! + MAX_AHEAD_MS) return 'ahead';
    const isHumanPace = this.match.games[player].pieces <= SPARE_PIECES + (atMs * MAX_PIECES_A_SECOND) / 1000;
    return isHumanPace && this.apply(player, step) ? undefined : 'impossible';
  }

  private takeGarbage(player: Player): void {
    for (const { rows, hole } of garbageDue(this.match, player)) {
      this.apply(player, { type: 'garbage', rows, hole });
    }
  }

  /** Says whether the step could be made. */
  private apply(player: Player, step: Step): boolean {
    const before = this.match;
    this.match = reduceMatch(before, { ...step, player });
    if (this.match === before) return false;
    const stream = this.streams[player]!;
    const ms = this.match.games[player].elapsedMs - before.games[player].elapsedMs;
    stream.fresh.push(step.type === 'tick' ? { type: 'tick', ms } : step);
    stream.count++;
    return true;
  }

  /** Relays the fresh steps, and announces the garbage that they have set off. */
  private publish(): void {
    for (const player of PLAYERS) {
      const stream = this.streams[player]!;
      if (!stream.fresh.length) continue;
      const steps = writeSteps(stream.fresh.splice(0));
      stream.log += steps;
      this.host.tellOthers(player, { type: 'steps', player, steps });
      for (const receiver of [opponentOf(player), player]) {
        const { toldAt, isBehind } = this.streams[receiver]!;
        const hasNews = garbageDue(this.match, receiver).some(({ atMs }) => !toldAt.has(atMs));
        if (hasNews && !isBehind) this.tellGarbage(receiver);
      }
    }
  }

  private tellGarbage(player: Player): void {
    const stream = this.streams[player]!;
    const due = garbageDue(this.match, player);
    stream.toldAt = new Map(due.map(({ atMs }) => [atMs, stream.toldAt.get(atMs) ?? this.host.now()]));
    const garbage = due.map(({ rows, hole }) => ({ rows, hole }));
    this.host.tell(player, { type: 'garbage', heard: stream.count, due: garbage });
  }
}
