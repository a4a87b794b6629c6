// A match whose two games both run on this page. Each keeps its own clock, keys and repeats; the match reducer
// follows their actions as it would over a network, and alone decides garbage and rounds.
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Driver, KeyBindings } from '../../core.ts';
import {
  createMatch,
  createMatchRecord,
  gameOptions,
  garbageDue,
  reduceMatch,
  type Action,
  type GameState,
  type Match,
  type MatchAction,
  type MatchOptions,
  type Player,
} from '../../engine.ts';
import { worthOf } from '../screen/pace.ts';
import { forBoth, opponentOf, PLAYERS, type Pair, type Seat, type Side } from '../screen/sides.ts';
import { driveBot } from './bot-driver.ts';

/** How often attacks cross over, and how far the two clocks may drift apart. */
const EXCHANGE_MS = 25;
/** How long the end of a round stays up. */
const BREAK_MS = 2200;

/** A match that is over. */
export interface MatchResult extends Pick<Match, 'winner' | 'wins' | 'rounds'> {
  /** The text for `verifyMatch` and `MatchViewer`; `null` if the match outgrew the limit of a record. */
  record: string | null;
  /** The bot's; `null` between two players. */
  strength: number | null;
  /** A hint had a hand in it. */
  assisted: boolean;
}

export interface LocalMatchState extends Pick<Match, 'wins' | 'rounds'> {
  /** `playing` takes in the countdown. */
  phase: 'lobby' | 'playing' | 'paused' | 'roundOver' | 'over';
  /** Those of the match in hand. */
  terms?: Terms;
  attack: Pair<number>;
  result?: MatchResult;
}

/** What a match is played with. */
export interface Terms {
  options: MatchOptions;
  strength: number | null;
}

/** What the match asks of its component, at the moment that it needs it. */
export interface Host {
  /** Those of a new match. `last` is the result that the player goes on from, unless they want a rematch. */
  nextTerms: (last: MatchResult | undefined) => Terms;
  keysOf: (player: Player) => Partial<KeyBindings> | undefined;
  /** Whether anybody is there for a round that would begin by itself. */
  isAttended: () => boolean;
  onMatchOver: (result: MatchResult) => void;
}

export interface LocalMatch {
  store: StoreApi<LocalMatchState>;
  seat: Seat;
  /** Leaves the match in hand for the lobby. */
  leave: () => void;
}

const LOBBY = { phase: 'lobby', wins: [0, 0], rounds: [], attack: [0, 0] } as const;

export function createLocalMatch(host: { readonly current: Host }): LocalMatch {
  const store = createStore<LocalMatchState>(() => LOBBY);
  const sides: (Side | undefined)[] = [];
  let match: Match;
  let assisted = false;
  let stopTimers: (() => void) | undefined;

  const driverOf = (player: Player): Driver =>
    player && store.getState().terms?.strength ? 'bot' : 'player';
  const people = (): Side[] =>
    PLAYERS.flatMap((player) => (driverOf(player) === 'player' && sides[player]) || []);
  const gameOf = (player: Player): GameState => sides[player]!.controls.getState();
  const drive = (player: Player, action: Action, time?: number): void =>
    sides[player]?.addon.drive(driverOf(player), action, time);

  function enterPhase(phase: LocalMatchState['phase'], news?: Partial<LocalMatchState>): void {
    stopTimers?.();
    stopTimers = undefined;
    store.setState({ ...news, phase });
    if (phase !== 'roundOver') return;
    const timer = setTimeout(endBreak, BREAK_MS);
    stopTimers = () => clearTimeout(timer);
  }

  function exchange(): void {
    for (const player of PLAYERS) drive(player, { type: 'tick', ms: 0 });
    for (const player of PLAYERS) {
      // Each clock forgives a stall in its own measure.
      const lagMs = gameOf(opponentOf(player)).elapsedMs - gameOf(player).elapsedMs;
      if (lagMs > EXCHANGE_MS) drive(player, { type: 'tick', ms: lagMs }, 0);
    }
    for (const player of PLAYERS) {
      // No time may pass, or a lock could cancel these rows first.
      for (const { rows, hole } of match.status === 'playing' ? garbageDue(match, player) : []) {
        drive(player, { type: 'garbage', rows, hole }, 0);
      }
    }
  }

  /** The first game out of its countdown takes the other with it. */
  function run(): void {
    if (stopTimers) return;
    match = reduceMatch(match, { type: 'start' });
    const { strength } = store.getState().terms!;
    const timer = setInterval(exchange, EXCHANGE_MS);
    const stopBot = strength ? driveBot(sides[1]!, strength) : undefined;
    stopTimers = () => {
      clearInterval(timer);
      stopBot?.();
    };
    for (const player of PLAYERS) if (!gameOf(player).outcome) drive(player, { type: 'start' });
  }

  /** Whether a side has another game than the match's, as before a round or when an add-on has loaded one. */
  const isReplaced = (player: Player): boolean =>
    gameOptions(gameOf(player)) !== gameOptions(match.games[player]);

  function showGames(): void {
    for (const player of PLAYERS)
      sides[player]?.addon.load(match.games[player], [], { driver: driverOf(player) });
  }

  function countIn(): void {
    if (PLAYERS.some(isReplaced)) showGames();
    for (const { addon } of people()) addon.countIn();
    store.setState({ phase: 'playing' });
    followPause();
  }

  function pause(): void {
    if (store.getState().phase !== 'playing') return;
    enterPhase('paused');
    for (const player of PLAYERS) drive(player, { type: 'pause' });
  }

  function followPause(): void {
    const stands = ({ addon, controls }: Side): boolean =>
      ['ready', 'paused'].includes(controls.getState().status) && !addon.getSession().countdown;
    if (store.getState().phase === 'playing' && (people().some(stands) || isReplaced(0))) pause();
  }

  function begin(isRematch: boolean): void {
    const terms = host.current.nextTerms(isRematch ? undefined : store.getState().result);
    match = createMatch({ ...terms.options, clocks: 'separate' });
    assisted = false;
    enterPhase('paused', { ...LOBBY, terms, result: undefined });
    countIn();
  }

  function endRound(): void {
    const { winner, wins, rounds, status } = match;
    const { strength } = store.getState().terms!;
    assisted ||= sides[0]!.addon.getSession().assisted;
    const result =
      status === 'over'
        ? { winner, wins, rounds, record: createMatchRecord(match), strength, assisted }
        : undefined;
    enterPhase('roundOver', { wins, rounds, result });
    // Loading stops the winner's game with no word of a pause.
    for (const player of PLAYERS) {
      if (!gameOf(player).outcome)
        sides[player]!.addon.load(match.games[player], [], { driver: driverOf(player) });
    }
    if (result) host.current.onMatchOver(result);
  }

  function endBreak(): void {
    if (match.status === 'over') return enterPhase('over');
    match = reduceMatch(match, { type: 'nextRound' });
    enterPhase('paused', { attack: [0, 0] });
    if (host.current.isAttended()) countIn();
    else showGames();
  }

  function hear(player: Player, action: Action, game: GameState): void {
    if (
      !['playing', 'paused'].includes(store.getState().phase) ||
      action.type === 'pause' ||
      isReplaced(player)
    )
      return;
    if (action.type === 'start' || action.type === 'resume') return run();
    match = reduceMatch(match, { ...action, player } as MatchAction);

    const worth = worthOf(game);
    if (worth)
      store.setState(({ attack }) => ({
        attack: forBoth((one) => attack[one] + (one === player ? worth : 0)),
      }));
    if (match.status !== 'playing') return endRound();
    if (!game.outcome) return;
    // The round is the other's only once it has lasted longer, even if it was paused in this instant.
    const other = opponentOf(player);
    drive(other, { type: 'resume' });
    drive(other, { type: 'tick', ms: Math.max(0, game.elapsedMs + 1 - gameOf(other).elapsedMs) }, 0);
  }

  const enter = (entrance: 'start' | 'resume' | 'restart'): void => {
    const { phase } = store.getState();
    sides[0]?.controls.focus();
    if (phase === 'paused' && entrance !== 'restart') countIn();
    // A slip of the finger must not throw a running match away.
    else if (phase !== 'playing' && phase !== 'roundOver') begin(entrance === 'restart');
  };

  return {
    store,
    seat(player, side) {
      sides[player] = side;
      const undos = [
        side.addon.subscribe(followPause),
        side.addon.setReferee({
          onEnter: enter,
          onAction: (action, game) => hear(player, action, game),
          get keys() {
            return host.current.keysOf(player);
          },
        }),
      ];
      // A break that was hidden with the component begins anew.
      if (store.getState().phase === 'roundOver') enterPhase('roundOver');
      return () => {
        pause();
        stopTimers?.();
        undos.forEach((undo) => undo());
      };
    },
    leave() {
      enterPhase('lobby', { ...LOBBY, terms: undefined, result: undefined });
      for (const side of sides) side?.addon.reset();
    },
  };
}
