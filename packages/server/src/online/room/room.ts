// A room of 2 to 100: its connections, and the run from the lobby to a podium. It has no transport and no timer of its own.
import { diffViews, RETURN_MS, type CloseReason, type RoomMessage, type RoomView } from '@kostky/protocol';
import type { ContestHost } from '../play/contest.ts';
import { Duel } from '../play/duel.ts';
import { SingleRound } from '../play/single-round.ts';
import { startContest } from '../play/start.ts';
import { frameOf, type Endpoint, type Socket, type Visitor } from './endpoint.ts';
import { obey, type HostActions } from './hosting.ts';
import type { Connection, Member } from './members.ts';
import { Outbox, sendTo } from './outbox.ts';
import { readMessage, type ParsedMessage } from './read-message.ts';
import { admit, entrantsOf, startsByItself } from './seating.ts';
import type { RoomSettings } from './settings.ts';
import { RoomState } from './state.ts';
import { TokenBucket } from './token-bucket.ts';

/** How long a room outlasts its last connection. A phone disconnects while its owner sends the link. */
const ABANDONED_MS = 10 * 60_000;
/** How long a room stays open without a match. A teacher may open one long before the class plays. */
const NO_MATCH_MS = { duel: 30 * 60_000, group: 4 * 3_600_000 };
/** How long one of two strangers waits for the other, before searching again. */
const NO_SHOW_MS = 6000;
const HOST_AWAY_MS = 2 * 60_000;
/** A round that is stopped sooner was a false start, and has no result. */
const FALSE_START_MS = 13_000;

export class Room implements Endpoint {
  readonly state: RoomState;
  private readonly outbox = new Outbox();
  /** The view that the pages have. */
  private view: RoomView;
  private hasChanged = false;
  private epoch = 0;
  private occupiedAt: number;
  private playedAt: number;
  private hostSeenAt: number;
  private startedAt = 0;
  /** Those of the present contest. One of them may be removed before it ends. */
  private entrants: Member[] = [];

  private readonly contestHost: ContestHost = {
    now: () => this.state.settings.now(),
    randomSeed: () => this.state.settings.randomSeed(),
    nextEpoch: () => ++this.epoch,
    send: (seat, message) => this.send(this.state.members.at(seat)?.connection, message),
    broadcast: (message) => this.outbox.add(message),
    relay: (seat, steps) => this.outbox.addSteps(seat, steps),
    onChange: () => (this.hasChanged = true),
    droppedAt: (seat) => this.state.members.at(seat)?.droppedAt,
    strengthOf: (seat) => this.state.members.at(seat)?.strength,
  };

  private readonly hostActions: HostActions = {
    start: () => this.start(),
    stop: () => this.stop(),
    remove: (member) => this.remove(member, 'removed'),
    welcome: ({ connection }) => this.welcome(connection!),
  };

  constructor(settings: RoomSettings) {
    this.state = new RoomState(settings);
    this.view = this.state.view();
    this.occupiedAt = this.playedAt = this.hostSeenAt = settings.now();
  }

  get isIdle(): boolean {
    const { contest, isUnderWay, settings, members, setup } = this.state;
    const now = settings.now();
    if (isUnderWay) return contest instanceof Duel && contest.isStalled;
    const isAwaited = settings.kind === 'hosted' || (settings.kind !== 'quick' && !contest);
    if (now - this.occupiedAt > (isAwaited && members.all().length ? ABANDONED_MS : RETURN_MS)) return true;
    // An owner's room waits until it expires.
    if (settings.kind === 'owner' && !contest) return false;
    return now - this.playedAt > NO_MATCH_MS[setup.format === 'duel' ? 'duel' : 'group'];
  }

  get playerCount(): number {
    return this.state.connections.size - this.state.watchers;
  }

  hasSeat(player: string): boolean {
    return this.state.members.of(player)?.hasLeft === false;
  }

  join(socket: Socket, visitor: Visitor): void {
    const { connections, settings } = this.state;
    const member = admit(this.state, visitor);
    if (typeof member === 'string') return this.turnAway(socket, { type: 'bye', reason: member });
    // The old connection may be dead without the server knowing it yet.
    if (member?.connection) this.disconnect(member.connection, 'replaced');
    const bucket = member?.bucket ?? new TokenBucket(settings.now());
    // It is stale until its welcome, so that it gets no part of an earlier frame.
    const connection = { socket, visitor, member, bucket, seat: member?.seat ?? null, isStale: true };
    if (member) Object.assign(member, { connection, bucket, droppedAt: undefined, hasLeft: false });
    connections.set(socket, connection);
    this.hasChanged = true;
    this.welcome(connection);
    this.update();
  }

  receive(socket: Socket, text: string): void {
    const connection = this.state.connections.get(socket);
    if (!connection) return socket.close();
    // No reason is sent, so an honest page reconnects and plays on.
    if (!connection.bucket.spend(text.length, this.state.settings.now())) this.disconnect(connection);
    else this.handle(connection, readMessage(text));
    this.update();
  }

  onClose(socket: Socket): void {
    const connection = this.state.connections.get(socket);
    if (connection) this.forget(connection);
    this.update();
  }

  advance(): void {
    const { state } = this;
    const now = state.settings.now();
    if (state.connections.size) this.occupiedAt = now;
    if (state.isUnderWay) {
      this.playedAt = now;
      state.contest!.advance();
    }
    if (state.host !== null) this.watchHost(now);
    const isNoShow = state.settings.kind === 'quick' && !state.contest && now - this.playedAt > NO_SHOW_MS;
    for (const connection of state.connections.values()) {
      if (isNoShow) this.searchAgain(connection);
      else if (connection.isStale && !connection.socket.backlog()) this.welcome(connection);
    }
    this.update();
    this.flush();
  }

  ban(player: string): void {
    const member = this.state.members.of(player);
    if (member) this.remove(member, 'banned');
    else this.dismiss(player, 'banned');
    this.update();
  }

  close(reason: CloseReason): void {
    try {
      this.flush();
    } finally {
      for (const connection of this.state.connections.values()) this.disconnect(connection, reason);
    }
  }

  private handle(connection: Connection, message: ParsedMessage | null): void {
    const { state } = this;
    const { member, seat } = connection;
    if (message?.type === 'ping') {
      const round = state.roundOf(seat);
      // A page whose own copy of the game has ended sends no steps that would bring it the room's.
      if (round?.isBehind(seat!)) round.resync(seat!);
      return this.send(connection, { type: 'pong', at: message.at, clockMs: round?.clockMs ?? null });
    }
    if (message?.type === 'leave') return this.leave(connection);
    if (!message || !member) return this.disconnect(connection, 'badMessage');

    const contest = state.isUnderWay ? state.contest : undefined;
    if (message.type === 'steps') {
      const foul =
        contest && state.roundOf(seat)?.receive(member.seat, message.epoch, message.from, message.steps);
      return foul && contest.forfeit(member.seat, foul);
    }
    if (message.type === 'ready') member.isReady = message.isReady && !contest;
    else if (message.type === 'resign') contest?.forfeit(member.seat, 'left');
    else if (message.type !== 'aim') obey(state, member, message, this.hostActions);
    else if (contest instanceof SingleRound && state.isPlaying(member.seat)) {
      contest.rules.setAim?.(contest.seats.indexOf(member.seat), message.aim);
    }
    this.hasChanged = true;
  }

  /** Sends a page the present state: after it has joined, or missed frames. */
  private welcome(connection: Connection): void {
    const { state } = this;
    const { seat, visitor } = connection;
    this.flush();
    connection.isStale = false;
    const code = visitor.role === 'stream' ? null : state.settings.code;
    const streamKey = seat !== null && seat === state.host ? state.settings.streamKey : null;
    const games = state.contest?.rounds.map((round) => round.snapshot()) ?? [];
    sendTo(connection, frameOf({ type: 'welcome', seat, code, streamKey, view: this.view }, ...games));
    state.roundOf(seat)?.resync(seat!);
  }

  private start(): void {
    const { state } = this;
    const hasTeams = state.setup.format === 'battle';
    this.entrants = entrantsOf(state);
    this.startedAt = state.settings.now();
    for (const member of state.members.all()) member.isReady = false;
    const entrants = this.entrants.map(({ seat, points, team }) => ({
      seat,
      points,
      team: hasTeams ? team : null,
    }));
    state.matchNumber++;
    state.result = state.matchId = null;
    state.contest = startContest(state.setup, state.settings.options, entrants, this.contestHost);
    this.hasChanged = true;
  }

  private stop(): void {
    const { state } = this;
    for (const round of state.contest!.rounds) round.stop();
    if (state.settings.now() - this.startedAt < FALSE_START_MS) state.contest = undefined;
    else this.finish();
  }

  private finish(): void {
    const { state } = this;
    const { format } = state.setup;
    const { placings, games } = state.contest!.outcome();
    const rows = placings.map((placing) => ({
      ...placing,
      member: this.entrants.find(({ seat }) => seat === placing.seat)!,
      points: placings.filter(({ place }) => place > placing.place).length,
    }));
    for (const { member, points } of rows) member.points += points;
    const standings = rows.map(({ seat, place, points, figures, member: { name, team } }) => ({
      ...{ seat, place, name, points, figures },
      team: format === 'battle' ? team : null,
    }));
    state.result = { format, standings, record: format === 'duel' ? games.duels![0]!.record : null };
    this.hasChanged = true;

    const { kind, code, storeMatch } = state.settings;
    const { contest } = state;
    const stored = rows.map(({ place, foul, member: { name, player, isGuest, isRenamed } }) => ({
      ...{ place, foul, name, player, isGuest },
      isOwnName: !!player && !!name && !isRenamed,
    }));
    void storeMatch({ plan: { kind, format, code }, standings: stored, games }).then((id) => {
      if (!id) return;
      // The pages must hear of it, also if the next round has begun.
      this.outbox.add({ type: 'stored', id, standings: stored.map(({ place, name }) => ({ place, name })) });
      if (state.contest === contest) state.matchId = id;
      this.hasChanged = true;
      state.settings.defer(() => this.flush());
    });
  }

  /** While the host and their screen are both gone, whoever has been there longest may start rounds. */
  private watchHost(now: number): void {
    const { state } = this;
    const host = state.members.at(state.host);
    if (host && (host.connection || state.hasScreenOf(host.player!))) this.hostSeenAt = now;
    const oldest =
      now - this.hostSeenAt > HOST_AWAY_MS ? state.members.all().find((it) => it.connection) : undefined;
    const deputy = oldest?.seat ?? null;
    this.hasChanged ||= deputy !== state.deputy || (this.view.hasBotLimit && !state.hasBotLimit);
    state.deputy = deputy;
  }

  private leave(connection: Connection): void {
    const { state } = this;
    const { member } = connection;
    this.disconnect(connection);
    if (!member) return;
    member.hasLeft = true;
    if (state.isPlaying(member.seat)) state.contest!.forfeit(member.seat, 'left');
    const isKnown = member.seat === state.host || member.points > 0 || this.entrants.includes(member);
    // Or leaving and joining again would undo the host's choice of a name.
    if (!isKnown && !member.isRenamed) state.members.delete(member);
  }

  private remove(member: Member, reason: CloseReason): void {
    const { state } = this;
    if (member.player) {
      this.dismiss(member.player, reason);
      // The podium would show the name, and without a seat the host could not hide it.
      state.rename(member, '');
      if (reason === 'removed') state.removed.add(member.player);
    }
    if (state.isPlaying(member.seat)) state.contest!.forfeit(member.seat, 'left');
    member.hasLeft = true;
    // The page of a duel shows both of its seats to the end.
    if (state.setup.format !== 'duel' || !state.contest) state.members.delete(member);
    this.hasChanged = true;
  }

  /** Also the pages on which the player only watches. */
  private dismiss(player: string, reason: CloseReason): void {
    for (const connection of this.state.connections.values()) {
      if (connection.visitor.player === player) this.disconnect(connection, reason);
    }
  }

  private searchAgain(connection: Connection): void {
    this.forget(connection);
    this.turnAway(connection.socket, { type: 'moved', room: 'quick' });
  }

  private disconnect(connection: Connection, reason?: CloseReason): void {
    this.forget(connection);
    this.turnAway(connection.socket, reason && { type: 'bye', reason });
  }

  private turnAway(socket: Socket, message: RoomMessage | undefined): void {
    if (message) socket.send(frameOf(message));
    socket.close();
  }

  private forget({ socket, member }: Connection): void {
    this.state.connections.delete(socket);
    if (member)
      Object.assign(member, { connection: undefined, droppedAt: this.state.settings.now(), isReady: false });
    this.hasChanged = true;
  }

  private send(connection: Connection | undefined, message: RoomMessage): void {
    if (connection) sendTo(connection, frameOf(message));
  }

  /** Ends or starts a match if it is time. */
  private update(): void {
    const { state } = this;
    if (state.isUnderWay) {
      state.contest!.updatePhase();
      if (state.contest!.phase === 'over') this.finish();
    } else if (startsByItself(state)) {
      this.start();
    }
    if (state.phase !== this.view.phase) this.flush();
    // A larger room sends on its ticks. In a duel each batch has one reader, so waiting that long would save nothing.
    else if (state.setup.format === 'duel' && (this.hasChanged || !this.outbox.isEmpty))
      state.settings.defer(() => this.flush());
  }

  private flush(): void {
    if (this.hasChanged) {
      this.hasChanged = false;
      const patch = diffViews(this.view, (this.view = this.state.view()));
      if (patch) this.outbox.add({ type: 'view', patch });
    }
    this.outbox.flush(this.state.connections.values());
  }
}
