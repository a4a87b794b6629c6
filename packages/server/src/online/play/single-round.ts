import type { EntrantView, Foul, Standing, Step } from '@kostky/protocol';
import { gameOptions } from '@kostky/rules';
import { createRecorder, type Recorder } from '@kostky/rules/internal';
import { FIRST_COUNTDOWN_MS, type Contest, type ContestHost, type Outcome } from './contest.ts';
import { Round, type RoundRules } from './round.ts';

/** The rules of a race or a battle. */
export interface GroupRules extends RoundRules {
  /** Tells the rules the room's time. */
  setClock?: (clockMs: number) => void;
  setAim?: (player: number, aim: NonNullable<EntrantView['aim']>) => void;
  forfeit: (player: number) => void;
  /** The players from the best down, as they stand. */
  order: () => number[];
  /** Whether the player's place in that order is worth showing before the end. */
  hasPlace: (player: number) => boolean;
  entrant?: (player: number) => EntrantView;
  figures: (player: number) => Standing['figures'];
}

/** A contest in which everyone plays one game, all at once. */
export class SingleRound implements Contest {
  phase: Contest['phase'] = 'playing';
  readonly rounds: [Round];
  readonly seats: readonly number[];
  readonly rules: GroupRules;
  private readonly recorders: Recorder[];
  private readonly fouls = new Map<number, Foul>();

  constructor(seats: readonly number[], rules: GroupRules, host: ContestHost) {
    this.seats = seats;
    this.rules = rules;
    this.recorders = seats.map((_, player) => createRecorder(gameOptions(rules.game(player))));
    const apply = (player: number, step: Step): boolean => this.applyAndRecord(player, step);
    this.rounds = [new Round({ ...rules, apply }, seats, FIRST_COUNTDOWN_MS, host)];
  }

  advance(): void {
    this.rules.setClock?.(this.rounds[0].clockMs ?? 0);
    this.rounds[0].advance();
    this.updatePhase();
  }

  updatePhase(): void {
    if (this.rules.isOver()) this.phase = 'over';
  }

  forfeit(seat: number, foul: Foul): void {
    const player = this.seats.indexOf(seat);
    if (player < 0 || this.rules.isOver() || !this.rules.isRunning(player)) return;
    this.fouls.set(player, foul);
    this.rules.forfeit(player);
    this.rounds[0].publish();
    this.updatePhase();
  }

  view(): { entrants: Record<number, EntrantView> } {
    const { rules, seats } = this;
    const isOver = this.rounds[0].clockMs === null;
    const entrants: Record<number, EntrantView> = {};
    rules.order().forEach((player, index) => {
      const place = isOver || rules.hasPlace(player) ? index + 1 : undefined;
      entrants[seats[player]!] = { ...rules.entrant?.(player), place };
    });
    return { entrants };
  }

  outcome(): Outcome {
    const order = this.rules.order();
    return {
      placings: order.map((player, index) => ({
        seat: this.seats[player]!,
        place: index + 1,
        figures: this.rules.figures(player),
        foul: this.fouls.get(player),
      })),
      games: { replays: order.map((player) => this.recorders[player]!.text()) },
    };
  }

  private applyAndRecord(player: number, step: Step): boolean {
    const beforeMs = this.rules.game(player).elapsedMs;
    if (!this.rules.apply(player, step)) return false;
    const ms = this.rules.game(player).elapsedMs - beforeMs;
    this.recorders[player]!.add(step.type === 'tick' ? { type: 'tick', ms } : step);
    return true;
  }
}
