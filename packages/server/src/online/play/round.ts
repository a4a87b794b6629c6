// The referee of one round. It applies the pages' steps, and plays the games of bots and of pages that fall behind.
import { writeSteps, type Foul, type RoomMessage, type Step } from '@kostky/protocol';
import { gameOptions, type GameState } from '@kostky/rules';
import { takeSnapshot, type Delivery } from '@kostky/rules/internal';
import { createRoomBot, type RoomBot } from './bot.ts';
import type { ContestHost } from './contest.ts';

/** How far a game may be behind the room's clock, and how long garbage may wait, before the room takes over. */
const MAX_LAG_MS = 3000;
const MAX_AHEAD_MS = 1000;
/** The room plays a game in ticks of this length, and applies garbage between them. */
export const TICK_MS = 100;
const MAX_PIECES_A_SECOND = 10;
/** A player who only hard-drops is faster than that, but tops out within this many pieces. */
const SPARE_PIECES = 20;

/** A format's pure rules, with their present state. A player is an index into the round's seats. */
export interface RoundRules {
  isOver: () => boolean;
  game: (player: number) => GameState;
  isRunning: (player: number) => boolean;
  /** The garbage that the game has yet to take, oldest first. */
  due: (player: number) => readonly Delivery[];
  /** Says whether the step could be made. */
  apply: (player: number, step: Step) => boolean;
}

/** One player's game as the room knows it. */
interface PlayerLog {
  readonly player: number;
  readonly seat: number;
  readonly bot: RoomBot | undefined;
  text: string;
  /** The number of steps so far. */
  count: number;
  /** New steps that are not yet in the log or sent to the others. */
  unsent: Step[];
  epoch: number;
  /** The room plays this game until its page sends steps again or reconnects. */
  isBehind: boolean;
  /** The pages know that the game has had its last step. */
  hasStopped: boolean;
  /** The newest garbage that the page was told of. */
  announced: Delivery | undefined;
  /** When each pending attack was sent to the page. The key is the attack's game time. */
  sentAt: Map<number, number>;
}

export class Round {
  /** When a player last made a move. */
  movedAt = -Infinity;
  private readonly rules: RoundRules;
  private readonly host: ContestHost;
  private readonly startsAt: number;
  private readonly logs: PlayerLog[];
  private advancedAt = -Infinity;
  private isStopped = false;

  /** It tells the pages of its games at once. */
  constructor(rules: RoundRules, seats: readonly number[], countdownMs: number, host: ContestHost) {
    this.rules = rules;
    this.host = host;
    this.startsAt = host.now() + countdownMs;
    const epoch = host.nextEpoch();
    const empty = { text: '', count: 0, epoch, isBehind: false, hasStopped: false, announced: undefined };
    this.logs = seats.map((seat, player) => {
      const strength = host.strengthOf(seat);
      const bot = strength ? createRoomBot(strength, host.randomSeed() + seat) : undefined;
      return { ...empty, player, seat, bot, unsent: [], sentAt: new Map() };
    });
    host.broadcast(this.snapshot());
    for (const log of this.logs) this.sendOwn(log);
  }

  get clockMs(): number | null {
    return this.isStopped || this.rules.isOver() ? null : Math.floor(this.host.now() - this.startsAt);
  }

  has(seat: number): boolean {
    return !!this.logOf(seat);
  }

  isBehind(seat: number): boolean {
    const log = this.logOf(seat);
    return !!log?.isBehind && this.isRunning(log);
  }

  /** What a page needs to follow the round from here on. */
  snapshot(): RoomMessage {
    const { rules, clockMs } = this;
    return {
      type: 'games',
      options: gameOptions(rules.game(0)),
      clockMs,
      games: this.logs.map(({ seat, player, count }) =>
        count ? [seat, takeSnapshot(rules.game(player))] : [seat],
      ),
    };
  }

  /** Sends a player their game. If the room has taken it over, they get it back. */
  resync(seat: number): void {
    this.advance();
    const log = this.logOf(seat)!;
    if (log.isBehind) {
      log.epoch = this.host.nextEpoch();
      log.isBehind = false;
      this.host.onChange();
    }
    this.sendOwn(log);
    if (this.isRunning(log) && this.rules.due(log.player).length) this.sendGarbage(log);
  }

  /** Applies a page's batch of steps. Gives the first foul in it, if there is one. */
  receive(seat: number, epoch: number, from: number, steps: Step[]): Foul | undefined {
    const now = this.host.now();
    // After the process has stood still, a message can come before the timer.
    if (now - this.advancedAt > 5 * TICK_MS) this.advance();
    const log = this.logOf(seat)!;
    if (this.isBehind(seat)) return void this.resync(seat);
    // The batch was sent before the page got a new log, or an earlier batch was lost with a connection.
    if (epoch !== log.epoch || from > log.count) return;
    let foul: Foul | undefined;
    for (const step of steps.slice(log.count - from)) {
      if (foul || !this.isRunning(log)) break;
      if (step.type !== 'tick' && step.type !== 'garbage') this.movedAt = now;
      foul = this.checkAndApply(log, step, now - this.startsAt);
    }
    this.publish();
    return foul;
  }

  /** Takes over each game that is late, and plays those and the bots' up to the clock. */
  advance(): void {
    const now = (this.advancedAt = this.host.now());
    const untilMs = Math.floor(now - this.startsAt);
    for (const log of this.logs) {
      if (log.isBehind || log.bot || !this.isLate(log, now)) continue;
      log.isBehind = true;
      this.host.onChange();
    }
    const played = this.logs.filter(({ isBehind, bot }) => isBehind || bot);
    // The games take turns, because a duel lets neither run far ahead of the other.
    for (let hasMoved = true; hasMoved;) {
      hasMoved = false;
      for (const log of played) hasMoved = this.playOn(log, untilMs) || hasMoved;
    }
    this.publish();
  }

  /** Ends every game where it stands. */
  stop(): void {
    this.isStopped = true;
    this.publish();
  }

  /** Relays the new steps, and tells of new garbage and of games that have stopped. */
  publish(): void {
    for (const log of this.logs) {
      if (log.hasStopped) continue;
      if (log.unsent.length) {
        const steps = writeSteps(log.unsent.splice(0));
        log.text += steps;
        this.host.relay(log.seat, steps);
      }
      if (!this.isRunning(log)) {
        log.hasStopped = true;
        this.host.broadcast({ type: 'stopped', seat: log.seat });
        this.sendOwn(log);
        this.host.onChange();
      } else if (!log.isBehind && !log.bot) {
        const newest = this.rules.due(log.player).at(-1);
        if (newest && newest !== log.announced) this.sendGarbage(log);
      }
    }
  }

  private logOf(seat: number): PlayerLog | undefined {
    return this.logs.find((log) => log.seat === seat);
  }

  private isRunning({ player }: PlayerLog): boolean {
    return !this.isStopped && !this.rules.isOver() && this.rules.isRunning(player);
  }

  private isLate(log: PlayerLog, now: number): boolean {
    if (!this.isRunning(log)) return false;
    const oldest = this.rules.due(log.player)[0];
    const sentAt = oldest && log.sentAt.get(oldest.atMs);
    if (sentAt !== undefined && now - sentAt > MAX_LAG_MS) return true;
    return now - this.startsAt - this.rules.game(log.player).elapsedMs > MAX_LAG_MS;
  }

  private checkAndApply(log: PlayerLog, step: Step, clockMs: number): Foul | undefined {
    const { elapsedMs, pieces } = this.rules.game(log.player);
    const atMs = elapsedMs + (step.type === 'tick' ? step.ms : 0);
    if (atMs > clockMs + MAX_AHEAD_MS) return 'ahead';
    const isHumanPace = pieces <= SPARE_PIECES + (atMs * MAX_PIECES_A_SECOND) / 1000;
    return isHumanPace && this.apply(log, step) ? undefined : 'impossible';
  }

  /** Plays one tick of a game that no page plays. Says whether its time has moved. */
  private playOn(log: PlayerLog, untilMs: number): boolean {
    const { rules } = this;
    for (const { rows, hole } of rules.due(log.player)) this.apply(log, { type: 'garbage', rows, hole });
    const ms = Math.min(TICK_MS, untilMs - rules.game(log.player).elapsedMs);
    if (ms <= 0 || !this.apply(log, { type: 'tick', ms })) return false;
    for (const type of log.bot?.(rules.game(log.player)) ?? []) this.apply(log, { type });
    return true;
  }

  private apply(log: PlayerLog, step: Step): boolean {
    const beforeMs = this.rules.game(log.player).elapsedMs;
    if (!this.isRunning(log) || !this.rules.apply(log.player, step)) return false;
    // A game can end before a tick does.
    const ms = this.rules.game(log.player).elapsedMs - beforeMs;
    log.unsent.push(step.type === 'tick' && ms !== step.ms ? { type: 'tick', ms } : step);
    log.count++;
    return true;
  }

  private sendOwn(log: PlayerLog): void {
    const options = gameOptions(this.rules.game(log.player));
    const clockMs = this.isRunning(log) ? this.clockMs : null;
    this.host.send(log.seat, { type: 'own', epoch: log.epoch, options, log: log.text, clockMs });
  }

  private sendGarbage(log: PlayerLog): void {
    const due = this.rules.due(log.player);
    log.announced = due.at(-1);
    log.sentAt = new Map(due.map(({ atMs }) => [atMs, log.sentAt.get(atMs) ?? this.host.now()]));
    const garbage = due.map(({ rows, hole }) => ({ rows, hole }));
    this.host.send(log.seat, { type: 'garbage', heard: log.count, due: garbage });
  }
}
