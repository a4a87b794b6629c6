// The referee of one round. It applies both pages' steps, and plays the game of a page that falls behind.
import { writeSteps, type Foul, type RoomMessage, type Step } from '@kostky/protocol';
import { gameOptions, garbageDue, reduceMatch, type Match, type Player } from '@kostky/rules';
import { hasStopped, opponentOf, PLAYERS } from '@kostky/rules/internal';

/** How far a game may be behind the room's clock, and how long garbage may wait, before the room takes over. */
const MAX_LAG_MS = 3000;
const MAX_AHEAD_MS = 1000;
/** The room plays a game in ticks of this length, and applies garbage between them. */
const TICK_MS = 100;
const MAX_PIECES_A_SECOND = 10;
/** A player who only hard-drops is faster than that, but tops out within this many pieces. */
const SPARE_PIECES = 20;

/** One player's game as the room knows it. */
interface PlayerLog {
  text: string;
  /** The number of steps so far. */
  count: number;
  /** New steps that are not yet in the log or sent to the others. */
  unsent: Step[];
  epoch: number;
  /** The room plays this game until its page sends steps again or reconnects. */
  isBehind: boolean;
  /** When each pending attack was sent to the page. The key is the attack's game time. */
  sentAt: Map<number, number>;
}

export interface RoundHost {
  now: () => number;
  nextEpoch: () => number;
  send: (player: Player, message: RoomMessage) => void;
  sendToOthers: (player: Player, message: RoomMessage) => void;
}

export class Round {
  match: Match;
  private readonly host: RoundHost;
  private readonly startsAt: number;
  private readonly logs: PlayerLog[];

  /** `match` must be ready. */
  constructor(match: Match, countdownMs: number, host: RoundHost) {
    this.match = reduceMatch(match, { type: 'start' });
    this.host = host;
    this.startsAt = host.now() + countdownMs;
    const epoch = host.nextEpoch();
    this.logs = PLAYERS.map(() => ({
      text: '',
      count: 0,
      unsent: [],
      epoch,
      isBehind: false,
      sentAt: new Map(),
    }));
  }

  get isOver(): boolean {
    return this.match.status !== 'playing';
  }

  get clockMs(): number | null {
    return this.isOver ? null : Math.floor(this.host.now() - this.startsAt);
  }

  isBehind(player: Player): boolean {
    return !this.isOver && this.logs[player]!.isBehind;
  }

  /** What a page needs to show the round from here on. */
  snapshot(player: Player | null): RoomMessage {
    const [first, second] = this.logs as [PlayerLog, PlayerLog];
    return {
      type: 'round',
      epoch: this.logs[player ?? 0]!.epoch,
      seed: gameOptions(this.match.games[0]).seed as number,
      logs: [first.text, second.text],
      clockMs: this.clockMs,
    };
  }

  /** Sends a player the round's state. If the room has taken over their game, they get it back. */
  resync(player: Player): void {
    this.advance();
    const log = this.logs[player]!;
    if (log.isBehind) log.epoch = this.host.nextEpoch();
    log.isBehind = false;
    this.host.send(player, this.snapshot(player));
    if (garbageDue(this.match, player).length) this.sendGarbage(player);
  }

  /** Applies a page's batch of steps. Gives the first foul in it, if there is one. */
  receive(player: Player, epoch: number, from: number, steps: Step[]): Foul | undefined {
    this.advance();
    const log = this.logs[player]!;
    if (this.isBehind(player)) return void this.resync(player);
    // The batch was sent before the page got a new log, or an earlier batch was lost with a connection.
    if (epoch !== log.epoch || from > log.count) return;
    let foul: Foul | undefined;
    for (const step of steps.slice(log.count - from)) {
      if (foul || !this.isRunning(player)) break;
      foul = this.checkAndApply(player, step);
    }
    this.publish();
    return foul;
  }

  /** Takes over each game that is late, and plays those up to the clock. */
  advance(): void {
    for (const player of PLAYERS) this.logs[player]!.isBehind ||= this.isLate(player);
    const untilMs = this.clockMs ?? 0;
    const lagMs = (player: Player): number =>
      this.isBehind(player) && this.isRunning(player) ? untilMs - this.match.games[player].elapsedMs : 0;
    // The games take turns, because the match lets neither run far ahead of the other.
    for (let hasMoved = true; hasMoved;) {
      hasMoved = false;
      for (const player of PLAYERS) {
        if (this.isBehind(player)) this.takeGarbage(player);
        const ms = Math.min(TICK_MS, lagMs(player));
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
    const sentAt = oldest && this.logs[player]!.sentAt.get(oldest.atMs);
    if (sentAt !== undefined && this.host.now() - sentAt > MAX_LAG_MS) return true;
    return this.clockMs! - this.match.games[player].elapsedMs > MAX_LAG_MS;
  }

  private checkAndApply(player: Player, step: Step): Foul | undefined {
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
    const log = this.logs[player]!;
    const ms = this.match.games[player].elapsedMs - before.games[player].elapsedMs;
    log.unsent.push(step.type === 'tick' ? { type: 'tick', ms } : step);
    log.count++;
    return true;
  }

  /** Relays the new steps, and announces the garbage that they caused. */
  private publish(): void {
    for (const player of PLAYERS) {
      const log = this.logs[player]!;
      if (!log.unsent.length) continue;
      const steps = writeSteps(log.unsent.splice(0));
      log.text += steps;
      this.host.sendToOthers(player, { type: 'steps', player, steps });
      for (const receiver of [opponentOf(player), player]) {
        const { sentAt, isBehind } = this.logs[receiver]!;
        const hasNewAttack = garbageDue(this.match, receiver).some(({ atMs }) => !sentAt.has(atMs));
        if (hasNewAttack && !isBehind) this.sendGarbage(receiver);
      }
    }
  }

  private sendGarbage(player: Player): void {
    const log = this.logs[player]!;
    const due = garbageDue(this.match, player);
    log.sentAt = new Map(due.map(({ atMs }) => [atMs, log.sentAt.get(atMs) ?? this.host.now()]));
    const garbage = due.map(({ rows, hole }) => ({ rows, hole }));
    this.host.send(player, { type: 'garbage', heard: log.count, due: garbage });
  }
}
