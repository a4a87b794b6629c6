// A match of two, round after round.
import { RETURN_MS, type DuelView, type Foul } from '@kostky/protocol';
import {
  createMatch,
  createMatchRecord,
  garbageDue,
  reduceMatch,
  type Match,
  type MatchOptions,
  type Player,
} from '@kostky/rules';
import { followRounds, forBoth, hasStopped, PLAYERS, type Pair } from '@kostky/rules/internal';
import { FIRST_COUNTDOWN_MS, type Contest, type ContestHost, type Outcome } from './contest.ts';
import { Round, type RoundRules } from './round.ts';

const COUNTDOWN_MS = 2000;
/** How long a duel goes on while neither player makes a move. Its rounds would end in one draw after another. */
const NO_MOVE_MS = 2 * 60_000;

export class Duel implements Contest {
  phase: Contest['phase'] = 'playing';
  rounds: [Round];
  match: Match;
  readonly seats: Pair<number>;
  private readonly host: ContestHost;
  private readonly firstTo: number;
  private readonly beganAt: number;
  private movedAt: number;
  private forfeited: DuelView['forfeit'] = null;
  private secondsToReturn: [number | null, number | null] = [null, null];
  private breakEndsAt: number | null = null;

  private readonly rules: RoundRules = {
    isOver: () => this.match.status !== 'playing',
    game: (player) => this.match.games[player as Player],
    isRunning: (player) => !hasStopped(this.match.games[player as Player]),
    due: (player) => garbageDue(this.match, player as Player),
    apply: (player, step) =>
      this.match !== (this.match = reduceMatch(this.match, { ...step, player: player as Player })),
  };

  constructor(seats: Pair<number>, options: MatchOptions & { firstTo: number }, host: ContestHost) {
    this.seats = seats;
    this.host = host;
    this.firstTo = options.firstTo;
    this.beganAt = this.movedAt = host.now();
    this.match = createMatch({ seed: host.randomSeed(), ...options, clocks: 'separate' });
    this.rounds = [this.startRound(FIRST_COUNTDOWN_MS)];
  }

  get isStalled(): boolean {
    const hasBot = this.seats.some((seat) => this.host.strengthOf(seat));
    return !hasBot && this.host.now() - Math.max(this.movedAt, this.rounds[0].movedAt) > NO_MOVE_MS;
  }

  advance(): void {
    if (this.phase === 'playing') this.rounds[0].advance();
    else if (this.phase === 'roundOver') this.followRounds();
    this.updatePhase();
    for (const player of PLAYERS) this.awaitReturn(player);
  }

  updatePhase(): void {
    const { status } = this.match;
    if (status === 'ready' || status === this.phase) return;
    this.phase = status;
    this.rounds[0].publish();
    this.followRounds();
    this.host.onChange();
  }

  forfeit(seat: number, foul: Foul): void {
    // The last steps may have just ended the match.
    this.updatePhase();
    const player = this.seats.indexOf(seat) as Player;
    if (this.phase === 'over' || player < 0) return;
    this.forfeited = { player, foul };
    this.match = reduceMatch(this.match, { type: 'forfeit', player });
    this.updatePhase();
  }

  view(): { duels: { 0: DuelView } } {
    const { seats, phase, firstTo, forfeited: forfeit } = this;
    const { wins, rounds, winner } = this.match;
    const secondsToReturn = forBoth((player) => (phase === 'over' ? null : this.secondsToReturn[player]));
    return { duels: { 0: { seats, phase, firstTo, wins, rounds, winner, forfeit, secondsToReturn } } };
  }

  outcome(): Outcome {
    const { winner } = this.match;
    const order: Pair<Player> = winner === 1 ? [1, 0] : [0, 1];
    const placings = order.map((player, index) => ({
      seat: this.seats[player],
      place: winner === null ? 1 : index + 1,
      figures: {},
      foul: this.forfeited?.player === player ? this.forfeited.foul : undefined,
    }));
    return {
      placings,
      games: { duels: [{ players: order, stage: 0, record: createMatchRecord(this.match) }] },
    };
  }

  private awaitReturn(player: Player): void {
    const droppedAt = this.host.droppedAt(this.seats[player]);
    const leftMs = Math.max(droppedAt ?? Infinity, this.beganAt) + RETURN_MS - this.host.now();
    const seconds = droppedAt === undefined ? null : Math.max(0, Math.ceil(leftMs / 1000));
    if (seconds === this.secondsToReturn[player]) return;
    this.secondsToReturn[player] = seconds;
    this.host.onChange();
    if (seconds === 0) this.forfeit(this.seats[player], 'absent');
  }

  private followRounds(): void {
    ({ match: this.match, breakEndsAt: this.breakEndsAt } = followRounds(
      { match: this.match, breakEndsAt: this.breakEndsAt },
      this.host.now(),
    ));
    if (this.match.status !== 'ready') return;
    this.movedAt = Math.max(this.movedAt, this.rounds[0].movedAt);
    this.rounds = [this.startRound(COUNTDOWN_MS)];
  }

  private startRound(countdownMs: number): Round {
    this.match = reduceMatch(this.match, { type: 'start' });
    this.phase = 'playing';
    this.host.onChange();
    return new Round(this.rules, this.seats, countdownMs, this.host);
  }
}
