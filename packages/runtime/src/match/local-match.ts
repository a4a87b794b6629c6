// A match whose two games both run in one runtime.
import { createMatch, createMatchRecord, type Match, type MatchOptions } from '@kostky/rules';
import { followRounds, PLAYERS, type Rounds } from '@kostky/rules/internal';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { cleanUpAll, type Cleanup } from '../cleanup.ts';
import { callSafely } from '../errors.ts';
import type { Request } from '../events.ts';
import { createPlay, isTimed } from '../play.ts';
import type { Planner } from '../slices.ts';
import { addBot } from '../sources/bot.ts';
import { piecePace } from '../sources/paces.ts';
import { withSlips } from '../sources/slips.ts';
import type { Runtime } from '../types.ts';
import { matchReducer } from './match-reducer.ts';

/** A match that is over. */
export interface MatchResult extends Pick<Match, 'winner' | 'wins' | 'rounds'> {
  /** The text for `verifyMatch` and `MatchViewer`; `null` if the match outgrew the limit of a record. */
  record: string | null;
  /** The bot's; `null` between two players. */
  strength: number | null;
  /** A hint had a hand in it. */
  assisted: boolean;
}

/** What a match is played with. */
export interface MatchSetup {
  options: MatchOptions;
  /** The bot's; `null` between two players. */
  strength: number | null;
}

export interface LocalMatchState extends Pick<Match, 'wins' | 'rounds'> {
  /** `playing` includes the countdown. */
  phase: 'lobby' | 'playing' | 'paused' | 'roundOver' | 'over';
  setup?: MatchSetup;
  result?: MatchResult;
}

/** What the match asks of its screen, at the moment that it needs it. */
export interface LocalMatchHost {
  /** `last` is the result that the player goes on from, unless they want a rematch. */
  nextSetup: (last: MatchResult | undefined) => MatchSetup;
  createBot: (strength: number) => Planner & { readonly piecesPerSecond: number };
  countdownMs: () => number;
  /** Whether anybody is there for a round that would begin by itself. */
  isAttended: () => boolean;
  onMatchOver: (result: MatchResult) => void;
}

export interface LocalMatch {
  store: StoreApi<LocalMatchState>;
  /** Takes the runtime's two games over, until the cleanup. */
  mount: () => Cleanup;
  /** Leaves the current match for the lobby. */
  leave: () => void;
}

const LOBBY: LocalMatchState = { phase: 'lobby', wins: [0, 0], rounds: [] };

export function createLocalMatch(runtime: Runtime, host: { readonly current: LocalMatchHost }): LocalMatch {
  const store = createStore<LocalMatchState>(() => LOBBY);
  const series: Rounds = { match: createMatch(), breakEndsAt: null };
  let assisted = false;
  /** Stops the bot during a round, and the wait after it. */
  let stopWork: Cleanup | undefined;

  const isInRound = (): boolean => ['playing', 'paused'].includes(store.getState().phase);

  /** Shows the match's ready games. */
  function prepareRound(match: Match): void {
    const hasBot = !!store.getState().setup?.strength;
    stopWork?.();
    Object.assign(series, { match, breakEndsAt: null });
    runtime.cancelCountdown();
    for (const player of PLAYERS) {
      runtime.set(player, createPlay(match.games[player], player && hasBot ? 'bot' : 'player'));
    }
  }

  function startBot(): void {
    const { strength } = store.getState().setup!;
    const bot = strength ? host.current.createBot(strength) : undefined;
    stopWork = bot && addBot(runtime, 1, withSlips(bot, strength!), piecePace(bot.piecesPerSecond));
  }

  function beginRound(match: Match, countsIn: boolean): void {
    runtime.update(() => {
      prepareRound(match);
      startBot();
      store.setState({ phase: countsIn ? 'playing' : 'paused' });
      if (countsIn) runtime.begin(host.current.countdownMs());
    });
  }

  function beginMatch(isRematch: boolean): void {
    const setup = host.current.nextSetup(isRematch ? undefined : store.getState().result);
    assisted = false;
    store.setState({ wins: LOBBY.wins, rounds: LOBBY.rounds, setup, result: undefined });
    beginRound(createMatch(setup.options), true);
  }

  function awaitBreak(): void {
    const now = runtime.clock.now();
    const { match, breakEndsAt } = Object.assign(series, followRounds(series, now));
    if (breakEndsAt === null) beginRound(match, host.current.isAttended());
    else if (now >= breakEndsAt) store.setState({ phase: 'over' });
    else stopWork = runtime.after(breakEndsAt - now, awaitBreak);
  }

  function endRound(): void {
    const { winner, wins, rounds, status } = series.match;
    const { strength } = store.getState().setup!;
    assisted ||= runtime.play(0).session.assisted;
    const record = status === 'over' ? createMatchRecord(series.match) : undefined;
    const result = record === undefined ? record : { winner, wins, rounds, record, strength, assisted };
    store.setState({ phase: 'roundOver', wins, rounds, result });
    stopWork?.();
    awaitBreak();
    if (result) callSafely(() => host.current.onMatchOver(result));
  }

  function follow(): void {
    if (!isInRound()) return;
    if (series.match.status === 'roundOver' || series.match.status === 'over') return endRound();
    const isPlaying = runtime.getState().plays.some(isTimed) || runtime.countdownEndsAt() !== undefined;
    const phase = isPlaying ? 'playing' : 'paused';
    if (phase !== store.getState().phase) store.setState({ phase });
  }

  function onRequest(request: Request): void {
    const { phase } = store.getState();
    if (phase === 'paused' && request !== 'restart') runtime.begin(host.current.countdownMs());
    // A slip of the finger must not throw a running match away.
    else if (phase !== 'playing' && phase !== 'roundOver') beginMatch(request === 'restart');
  }

  return {
    store,
    mount() {
      const unmount = cleanUpAll(
        runtime.pause,
        () => stopWork?.(),
        runtime.setReducer(matchReducer(runtime, series)),
        runtime.subscribe(follow),
        ...PLAYERS.map((player) => runtime.on(player, 'request', onRequest)),
      );
      // A match that was hidden with its screen goes on from where it was.
      if (isInRound()) startBot();
      else if (store.getState().phase === 'roundOver') awaitBreak();
      return unmount;
    },
    leave() {
      store.setState(LOBBY, true);
      runtime.update(() => prepareRound(createMatch()));
    },
  };
}
