// A room: who plays, who watches, and when a match begins. It has no transport and no timer of its own.
import {
  RETURN_MS,
  type CloseReason,
  type Presence,
  type RoomMessage,
  type RoomView,
  type Step,
} from '@kostky/protocol';
import type { Player } from '@kostky/rules';
import { readMessage, type ParsedMessage } from './read-message.ts';
import { Series } from './series.ts';
import { TokenBucket } from './token-bucket.ts';

/** How long an invitation outlasts its host's connection. A phone disconnects while its owner sends the link. */
const INVITATION_MS = 10 * 60_000;
/** How long a room stays open without a match. */
const NO_MATCH_MS = 30 * 60_000;
/** How long a match goes on while neither player makes a move. Its rounds would end in one draw after another. */
const NO_MOVE_MS = 2 * 60_000;

/** One page's connection. The transport calls the room's `onClose` when it ends, also after `close`. */
export interface Socket {
  send: (message: RoomMessage) => void;
  close: () => void;
}

export interface RoomSettings {
  code: string;
  /** A quick match pairs strangers, so it keeps no seat for a player who disconnects while waiting. */
  isQuick: boolean;
  firstTo: number;
  maxWatchers: number;
  /** Gives a name as it will be shown, or `''` for one that is not allowed. */
  cleanName: (name: string) => string;
  /** Milliseconds on a clock that never jumps. */
  now: () => number;
  randomSeed: () => number;
  onMatchStart?: () => void;
  onMatchOver?: (view: RoomView, record: string | null) => void;
}

interface Member {
  readonly key: string;
  readonly bucket: TokenBucket;
  name: string;
  socket: Socket | undefined;
  droppedAt: number;
  hasLeft: boolean;
  isReady: boolean;
}

export class Room {
  private readonly settings: RoomSettings;
  private readonly series: Series;
  private readonly members = new Map<Socket, Member>();
  private seats: Member[] = [];
  private lastView: RoomView | undefined;
  private occupiedAt: number;
  private playedAt: number;
  private movedAt = 0;

  constructor(settings: RoomSettings) {
    this.settings = settings;
    this.occupiedAt = this.playedAt = settings.now();
    this.series = new Series({
      ...settings,
      send: (player, message) => this.seats[player]!.socket?.send(message),
      sendToOthers: (player, message) => this.broadcast((seat) => seat !== player && message),
      onRound: () => this.broadcast((seat) => this.series.round!.snapshot(seat)),
      onMatchOver: () => {
        const { record } = this.series;
        this.broadcast(() => ({ type: 'record', record }));
        settings.onMatchOver?.(this.view(), record);
      },
    });
  }

  /** Whether nobody uses the room, so that it should close. */
  get isIdle(): boolean {
    const now = this.settings.now();
    if (this.series.isUnderWay) return now - this.movedAt > NO_MOVE_MS;
    const isInvitation = this.series.phase === 'waiting' && !this.settings.isQuick && this.seats.length > 0;
    const isAbandoned =
      !this.members.size && now - this.occupiedAt > (isInvitation ? INVITATION_MS : RETURN_MS);
    return isAbandoned || now - this.playedAt > NO_MATCH_MS;
  }

  /** Whether a match is waiting for a player to reconnect. */
  get hasDroppedPlayer(): boolean {
    return this.series.isUnderWay && this.seats.some(({ socket }) => !socket);
  }

  has(socket: Socket): boolean {
    return this.members.has(socket);
  }

  /** The seat of the client on this socket, or `null` if it has none. */
  playerAt(socket: Socket): Player | null {
    const member = this.members.get(socket);
    return member ? this.seatOf(member) : null;
  }

  /** Handles a message from a socket. The text can be anything. */
  receive(socket: Socket, text: string): void {
    const member = this.members.get(socket);
    // No reason is sent, so an honest page reconnects and plays on.
    if (member && !member.bucket.spend(text.length, this.settings.now())) return this.disconnect(socket);
    const message = readMessage(text);
    if (!member && message?.type === 'hello') this.join(socket, message.key, message.name);
    else if (member && message && message.type !== 'hello') this.handle(member, socket, message);
    else this.disconnect(socket, 'badMessage');
    this.update();
  }

  onClose(socket: Socket): void {
    this.remove(socket);
    this.update();
  }

  /** To be called about ten times a second. */
  advance(): void {
    const now = this.settings.now();
    this.series.advance();
    this.seats.forEach(({ socket, droppedAt }, player) => {
      if (!socket && now - droppedAt >= RETURN_MS) this.series.forfeit(player as Player, 'absent');
    });
    if (this.members.size) this.occupiedAt = now;
    if (this.series.isUnderWay) this.playedAt = now;
    this.update();
  }

  close(reason: CloseReason): void {
    for (const socket of [...this.members.keys()]) this.disconnect(socket, reason);
  }

  private join(socket: Socket, key: string, name: string): void {
    const { now, cleanName, maxWatchers } = this.settings;
    const known = [...this.seats, ...this.members.values()].find((member) => member.key === key);
    // The old connection may be dead without the server knowing it yet.
    if (known?.socket) this.disconnect(known.socket, 'replaced');
    const joined = { key, name, socket, droppedAt: 0, hasLeft: false, isReady: false };
    const member: Member = known ?? { ...joined, bucket: new TokenBucket(now()) };
    if (this.seatOf(member) === null) {
      if (this.seats.length < 2) this.seats.push(member);
      else if (this.watchers() >= maxWatchers) return this.disconnect(socket, 'full');
    }
    Object.assign(member, joined, { name: cleanName(name) });
    this.members.set(socket, member);
    this.series.catchUp(this.seatOf(member), socket.send);
    this.lastView = undefined;
  }

  private handle(member: Member, socket: Socket, message: Exclude<ParsedMessage, { type: 'hello' }>): void {
    const { series } = this;
    const player = this.seatOf(member);
    if (message.type === 'ping') {
      socket.send({ type: 'pong', at: message.at, clockMs: series.round?.clockMs ?? null });
    } else if (message.type === 'leave') {
      member.hasLeft = true;
      this.disconnect(socket);
      if (player !== null) series.forfeit(player, 'left');
    } else if (player === null) {
      this.disconnect(socket, 'badMessage');
    } else if (message.type === 'ready') {
      member.isReady = message.isReady && !series.isUnderWay;
    } else if (series.phase === 'playing') {
      if (message.steps.some(isMove)) this.movedAt = this.settings.now();
      const foul = series.round!.receive(player, message.epoch, message.from, message.steps);
      if (foul) series.forfeit(player, foul);
    }
  }

  private disconnect(socket: Socket, reason?: CloseReason): void {
    if (reason) socket.send({ type: 'bye', reason });
    this.remove(socket);
    socket.close();
  }

  private remove(socket: Socket): void {
    const member = this.members.get(socket);
    if (!member) return;
    this.members.delete(socket);
    Object.assign(member, { socket: undefined, droppedAt: this.settings.now(), isReady: false });
    const freesSeat = this.series.phase === 'waiting' && (this.settings.isQuick || member.hasLeft);
    if (freesSeat) this.seats = this.seats.filter((other) => other !== member);
  }

  /** Starts a match if both players are ready, and sends the view if it has changed. */
  private update(): void {
    this.series.updatePhase();
    const needsConsent = !this.settings.isQuick || this.series.phase !== 'waiting';
    if (this.seats.length === 2 && this.seats.every(({ isReady }) => isReady || !needsConsent)) {
      for (const seat of this.seats) seat.isReady = false;
      this.movedAt = this.settings.now();
      this.series.begin();
      this.settings.onMatchStart?.();
    }
    const view = this.view();
    if (this.lastView && isSameView(view, this.lastView)) return;
    this.lastView = view;
    this.broadcast((seat) => ({ type: 'room', seat, view }));
  }

  private view(): RoomView {
    const presenceOf = ({ socket, hasLeft }: Member, player: Player): Presence => {
      if (!socket) return hasLeft ? 'left' : 'dropped';
      return this.series.round?.isBehind(player) ? 'behind' : 'here';
    };
    const seats = this.seats.map((member, player) => ({
      name: member.name,
      isReady: member.isReady,
      presence: presenceOf(member, player as Player),
    }));
    return Object.assign(this.series.view, { code: this.settings.code, seats, watchers: this.watchers() });
  }

  private watchers(): number {
    return this.members.size - this.seats.filter(({ socket }) => socket).length;
  }

  private seatOf(member: Member): Player | null {
    const index = this.seats.indexOf(member);
    return index < 0 ? null : (index as Player);
  }

  private broadcast(messageFor: (seat: Player | null) => RoomMessage | false): void {
    for (const [socket, member] of this.members) {
      const message = messageFor(this.seatOf(member));
      if (message) socket.send(message);
    }
  }
}

const isMove = ({ type }: Step): boolean => type !== 'tick' && type !== 'garbage';

/** The match's figures change only with its phase. Names change only in `join`, which always sends the view. */
const isSameView = (one: RoomView, other: RoomView): boolean =>
  one.phase === other.phase &&
  one.watchers === other.watchers &&
  one.seats.length === other.seats.length &&
  one.seats.every(
    ({ presence, isReady }, player) =>
      presence === other.seats[player]!.presence && isReady === other.seats[player]!.isReady,
  );
