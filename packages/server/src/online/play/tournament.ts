// A knock-out: duels, all pairs of a stage at once, down to a final.
import type { Foul, MatchGames } from '@kostky/protocol';
import { createMatchRecord, type MatchOptions } from '@kostky/rules';
import {
  championOf,
  createKnockout,
  decideDuel,
  forBoth,
  knockoutOrder,
  opponentOf,
  type Knockout,
} from '@kostky/rules/internal';
import type { Contest, ContestHost, Outcome } from './contest.ts';
import { Duel } from './duel.ts';
import type { Round } from './round.ts';

/** How long the bracket stays up between two stages. */
const BREAK_MS = 5000;

type DuelOptions = MatchOptions & { firstTo: number };

export class Tournament implements Contest {
  phase: Contest['phase'] = 'playing';
  readonly seats: readonly number[];
  private readonly host: ContestHost;
  private readonly options: DuelOptions;
  private knockout: Knockout;
  private duels: Duel[] = [];
  private undecided = new Set<Duel>();
  /** Their players are indexes into `seats`. */
  private readonly records: NonNullable<MatchGames['duels']> = [];
  /** Whoever has forfeited with no duel under way loses the next. */
  private readonly fouls = new Map<number, Foul>();
  private breakEndsAt = 0;

  constructor(seats: readonly number[], points: readonly number[], options: DuelOptions, host: ContestHost) {
    this.seats = seats;
    this.host = host;
    // Everyone gets the same pieces.
    this.options = { seed: host.randomSeed(), ...options };
    this.knockout = createKnockout(points, this.options.seed!);
    this.startStage();
  }

  get rounds(): Round[] {
    return this.duels.map(({ rounds }) => rounds[0]);
  }

  advance(): void {
    for (const duel of this.undecided) {
      duel.advance();
      if (duel.isStalled) duel.forfeit(duel.seats[1], 'absent');
    }
    if (this.phase === 'roundOver' && this.host.now() >= this.breakEndsAt) this.startStage();
    this.updatePhase();
  }

  updatePhase(): void {
    for (const duel of this.undecided) {
      duel.updatePhase();
      if (duel.phase === 'over') this.decide(duel);
    }
    if (this.undecided.size || this.phase !== 'playing') return;
    this.phase = championOf(this.knockout) === null ? 'roundOver' : 'over';
    this.breakEndsAt = this.host.now() + BREAK_MS;
  }

  forfeit(seat: number, foul: Foul): void {
    const duel = [...this.undecided].find(({ seats }) => seats.includes(seat));
    if (duel) duel.forfeit(seat, foul);
    else this.fouls.set(seat, foul);
    this.updatePhase();
  }

  view(): ReturnType<Contest['view']> {
    const seatOf = (player: number | null): number | null => (player === null ? null : this.seats[player]!);
    return {
      entrants: Object.fromEntries(this.seats.map((seat) => [seat, {}])),
      duels: { ...this.duels.map((duel) => duel.view().duels[0]) },
      bracket: this.knockout.map((stage) =>
        stage.map(({ players: [first, second], winner }) => ({
          seats: [seatOf(first)!, seatOf(second)],
          winner: seatOf(winner),
        })),
      ),
    };
  }

  outcome(): Outcome {
    const order = knockoutOrder(this.knockout);
    return {
      placings: order.map((player, index) => ({ seat: this.seats[player]!, place: index + 1, figures: {} })),
      games: {
        duels: this.records.map((duel) => ({
          ...duel,
          players: forBoth((side) => order.indexOf(duel.players[side])),
        })),
      },
    };
  }

  private startStage(): void {
    const options = { ...this.options, seed: `${this.options.seed}:${this.knockout.length}` };
    this.duels = this.knockout
      .at(-1)!
      .flatMap(({ players: [first, second] }) =>
        second === null ? [] : new Duel([this.seats[first]!, this.seats[second]!], options, this.host),
      );
    this.undecided = new Set(this.duels);
    this.phase = 'playing';
    for (const [seat, foul] of this.fouls) for (const duel of this.duels) duel.forfeit(seat, foul);
  }

  private decide(duel: Duel): void {
    const { match } = duel;
    const players = forBoth((side) => this.seats.indexOf(duel.seats[side]));
    // A draw goes to the first, who had more points or won the lot.
    const winner = match.winner ?? 0;
    const lastedMs = match.rounds.reduce(
      (sum, { figures }) => sum + figures[opponentOf(winner)].elapsedMs,
      0,
    );
    this.undecided.delete(duel);
    this.records.push({ players, stage: this.knockout.length - 1, record: createMatchRecord(match) });
    this.knockout = decideDuel(this.knockout, players[winner], lastedMs);
    this.host.onChange();
  }
}
