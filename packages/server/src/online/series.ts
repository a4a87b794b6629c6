// The matches of one room, round after round.
import type { Foul, RoomMessage, RoomView } from '@kostky/protocol';
import { createMatch, createMatchRecord, reduceMatch, type Match, type Player } from '@kostky/rules';
import { followRounds } from '@kostky/rules/internal';
import { Round, type RoundHost } from './round.ts';

/** The first is longer, since a player may come to it from a game against the bot. */
const FIRST_COUNTDOWN_MS = 3000;
const COUNTDOWN_MS = 2000;

export interface SeriesHost extends Omit<RoundHost, 'nextEpoch'> {
  firstTo: number;
  randomSeed: () => number;
  /** Called when a round starts or ends. Every page then needs its snapshot. */
  onRound: () => void;
  onMatchOver: () => void;
}

export class Series {
  phase: RoomView['phase'] = 'waiting';
  round: Round | undefined;
  /** The record of the last match, once it is over. */
  record: string | null = null;
  private readonly host: SeriesHost;
  private matchNumber = 0;
  private forfeited: RoomView['forfeit'] = null;
  private epoch = 0;
  private breakEndsAt: number | null = null;

  constructor(host: SeriesHost) {
    this.host = host;
  }

  get isUnderWay(): boolean {
    return this.phase === 'playing' || this.phase === 'roundOver';
  }

  get view(): Omit<RoomView, 'code' | 'seats' | 'watchers'> {
    const { wins = [0, 0] as const, rounds = [], winner = null } = this.round?.match ?? {};
    const { phase, matchNumber, forfeited: forfeit } = this;
    return { phase, matchNumber, firstTo: this.host.firstTo, wins, rounds, winner, forfeit };
  }

  begin(): void {
    const { firstTo, randomSeed } = this.host;
    this.matchNumber++;
    this.forfeited = this.record = null;
    this.startRound(createMatch({ firstTo, seed: randomSeed(), clocks: 'separate' }), FIRST_COUNTDOWN_MS);
  }

  forfeit(player: Player, foul: Foul): void {
    // The last steps may have just ended the round.
    this.updatePhase();
    if (!this.isUnderWay) return;
    this.forfeited = { player, foul };
    this.round!.match = reduceMatch(this.round!.match, { type: 'forfeit', player });
    this.updatePhase();
  }

  advance(): void {
    if (this.phase === 'playing') this.round!.advance();
    else if (this.phase === 'roundOver') this.followRounds();
  }

  /** Moves to the break or to the end of the match, if the round has ended. */
  updatePhase(): void {
    const match = this.round?.match;
    if (!match || match.status === 'ready' || match.status === this.phase) return;
    this.phase = match.status;
    this.followRounds();
    this.host.onRound();
    if (match.status !== 'over') return;
    this.record = createMatchRecord(match);
    this.host.onMatchOver();
  }

  /** Sends a page all that it needs after joining, except the view. */
  catchUp(player: Player | null, send: (message: RoomMessage) => void): void {
    if (this.phase === 'playing' && player !== null) this.round!.resync(player);
    else if (this.round) send(this.round.snapshot(player));
    if (this.phase === 'over') send({ type: 'record', record: this.record });
  }

  private followRounds(): void {
    const { match, breakEndsAt } = followRounds(
      { match: this.round!.match, breakEndsAt: this.breakEndsAt },
      this.host.now(),
    );
    this.breakEndsAt = breakEndsAt;
    if (match.status === 'ready') this.startRound(match, COUNTDOWN_MS);
  }

  private startRound(match: Match, countdownMs: number): void {
    this.round = new Round(match, countdownMs, { ...this.host, nextEpoch: () => ++this.epoch });
    this.phase = 'playing';
    this.breakEndsAt = null;
    this.host.onRound();
  }
}
