// A room: who plays, who watches, and when a match begins. It knows no transport and keeps no timer.
import { RETURN_MS, type Farewell, type Presence, type RoomMessage, type RoomView } from '@kostky/protocol';
import type { Player } from '@kostky/rules';
import { Allowance } from './allowance.ts';
import { readMessage, type HeardMessage } from './read-message.ts';
import { Series } from './series.ts';

/** A phone drops its sockets while its owner sends the invitation. */
const INVITATION_MS = 10 * 60_000;
const IDLE_MS = 30 * 60_000;

/** One page's connection. After `close` the transport calls `drop`, as for any other end. */
export interface Socket {
  send: (message: RoomMessage) => void;
  close: () => void;
}

export interface RoomSettings {
  code: string;
  /** Strangers are paired in it, so a seat is not kept for somebody who stops waiting. */
  isQuick: boolean;
  firstTo: number;
  maxWatchers: number;
  /** Gives a name as it will be shown, or `''` for one that is not allowed. */
  cleanName: (name: string) => string;
  /** Milliseconds on a clock that never jumps. */
  now: () => number;
  drawSeed: () => number;
  onMatchStart?: () => void;
  onMatchOver?: (view: RoomView, record: string | null) => void;
}

interface Visitor {
  readonly key: string;
  readonly allowance: Allowance;
  name: string;
  socket: Socket | undefined;
  droppedAt: number;
  hasLeft: boolean;
  isReady: boolean;
}

export class Room {
  private readonly settings: RoomSettings;
  private readonly series: Series;
  private readonly visitors = new Map<Socket, Visitor>();
  private seats: Visitor[] = [];
  private lastView: RoomView | undefined;
  private visitedAt: number;
  private playedAt: number;

  constructor(settings: RoomSettings) {
    this.settings = settings;
    this.visitedAt = this.playedAt = settings.now();
    this.series = new Series({
      ...settings,
      tell: (player, message) => this.seats[player]!.socket?.send(message),
      tellOthers: (player, message) => this.tellAll((seat) => seat !== player && message),
      onRound: () => this.tellAll((seat) => this.series.round!.snapshot(seat)),
      onMatchOver: () => {
        const { record } = this.series;
        this.tellAll(() => ({ type: 'record', record }));
        settings.onMatchOver?.(this.view(), record);
      },
    });
  }

  /** Whether the room has outlived its use. */
  get isSpent(): boolean {
    const now = this.settings.now();
    const awaitsFriend = this.series.phase === 'waiting' && !this.settings.isQuick && this.seats.length > 0;
    const isDeserted =
      !this.visitors.size && now - this.visitedAt > (awaitsFriend ? INVITATION_MS : RETURN_MS);
    return !this.series.isUnderWay && (isDeserted || now - this.playedAt > IDLE_MS);
  }

  has(socket: Socket): boolean {
    return this.visitors.has(socket);
  }

  /** Takes whatever text a socket has brought. */
  hear(socket: Socket, text: string): void {
    const visitor = this.visitors.get(socket);
    // With no farewell, an honest page comes back and goes on.
    if (visitor && !visitor.allowance.spend(text.length, this.settings.now())) return this.sendAway(socket);
    const message = readMessage(text);
    if (!visitor && message?.type === 'hello') this.welcome(socket, message.key, message.name);
    else if (visitor && message && message.type !== 'hello') this.act(visitor, socket, message);
    else this.sendAway(socket, 'badMessage');
    this.settle();
  }

  drop(socket: Socket): void {
    this.forget(socket);
    this.settle();
  }

  /** To be called about ten times a second. */
  advance(): void {
    const now = this.settings.now();
    this.series.advance();
    this.seats.forEach(({ socket, droppedAt }, player) => {
      if (!socket && now - droppedAt >= RETURN_MS) this.series.forfeit(player as Player, 'absent');
    });
    if (this.visitors.size) this.visitedAt = now;
    if (this.series.isUnderWay) this.playedAt = now;
    this.settle();
  }

  close(reason: Farewell): void {
    for (const socket of [...this.visitors.keys()]) this.sendAway(socket, reason);
  }

  private welcome(socket: Socket, key: string, name: string): void {
    const { now, cleanName, maxWatchers } = this.settings;
    const known = [...this.seats, ...this.visitors.values()].find((visitor) => visitor.key === key);
    // The old socket may have died unheard.
    if (known?.socket) this.sendAway(known.socket, 'replaced');
    const fresh = { key, name, socket, droppedAt: 0, hasLeft: false, isReady: false };
    const visitor: Visitor = known ?? { ...fresh, allowance: new Allowance(now()) };
    if (this.seatOf(visitor) === null) {
      if (this.seats.length < 2) this.seats.push(visitor);
      else if (this.watchers() >= maxWatchers) return this.sendAway(socket, 'full');
    }
    Object.assign(visitor, fresh, { name: cleanName(name) });
    this.visitors.set(socket, visitor);
    this.series.catchUp(this.seatOf(visitor), socket.send);
    this.lastView = undefined;
  }

  private act(visitor: Visitor, socket: Socket, message: Exclude<HeardMessage, { type: 'hello' }>): void {
    const { series } = this;
    const player = this.seatOf(visitor);
    if (message.type === 'ping') {
      socket.send({ type: 'pong', at: message.at, clockMs: series.round?.clockMs ?? null });
    } else if (message.type === 'leave') {
      visitor.hasLeft = true;
      this.sendAway(socket);
      if (player !== null) series.forfeit(player, 'left');
    } else if (player === null) {
      this.sendAway(socket, 'badMessage');
    } else if (message.type === 'ready') {
      visitor.isReady = message.isReady && !series.isUnderWay;
    } else if (series.phase === 'playing') {
      const foul = series.round!.hear(player, message.epoch, message.from, message.steps);
      if (foul) series.forfeit(player, foul);
    }
  }

  private sendAway(socket: Socket, reason?: Farewell): void {
    if (reason) socket.send({ type: 'bye', reason });
    this.forget(socket);
    socket.close();
  }

  private forget(socket: Socket): void {
    const visitor = this.visitors.get(socket);
    if (!visitor) return;
    this.visitors.delete(socket);
    Object.assign(visitor, { socket: undefined, droppedAt: this.settings.now(), isReady: false });
    const freesSeat = this.series.phase === 'waiting' && (this.settings.isQuick || visitor.hasLeft);
    if (freesSeat) this.seats = this.seats.filter((other) => other !== visitor);
  }

  /** Begins the match that both are ready for, and tells everybody what has changed. */
  private settle(): void {
    this.series.noteEnd();
    const needsConsent = !this.settings.isQuick || this.series.phase !== 'waiting';
    if (this.seats.length === 2 && this.seats.every(({ isReady }) => isReady || !needsConsent)) {
      for (const seat of this.seats) seat.isReady = false;
      this.series.begin();
      this.settings.onMatchStart?.();
    }
    const view = this.view();
    if (this.lastView && isSameView(view, this.lastView)) return;
    this.lastView = view;
    this.tellAll((seat) => ({ type: 'room', seat, view }));
  }

  private view(): RoomView {
    const presenceOf = ({ socket, hasLeft }: Visitor, player: Player): Presence => {
      if (!socket) return hasLeft ? 'left' : 'dropped';
      return this.series.round?.isBehind(player) ? 'behind' : 'here';
    };
    const seats = this.seats.map((visitor, player) => ({
      name: visitor.name,
      isReady: visitor.isReady,
      presence: presenceOf(visitor, player as Player),
    }));
    return Object.assign(this.series.view, { code: this.settings.code, seats, watchers: this.watchers() });
  }

  private watchers(): number {
    return this.visitors.size - this.seats.filter(({ socket }) => socket).length;
  }

  private seatOf(visitor: Visitor): Player | null {
    const index = this.seats.indexOf(visitor);
    return index < 0 ? null : (index as Player);
  }

  private tellAll(messageFor: (seat: Player | null) => RoomMessage | false): void {
    for (const [socket, visitor] of this.visitors) {
      const message = messageFor(this.seatOf(visitor));
      if (message) socket.send(message);
    }
  }
}

/** The match's figures change only with its phase, and whoever gets a seat or a name is told anyway. */
const isSameView = (one: RoomView, other: RoomView): boolean =>
  one.phase === other.phase &&
  one.watchers === other.watchers &&
  one.seats.length === other.seats.length &&
  one.seats.every(
    ({ presence, isReady }, player) =>
      presence === other.seats[player]!.presence && isReady === other.seats[player]!.isReady,
  );
