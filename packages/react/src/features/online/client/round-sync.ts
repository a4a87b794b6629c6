// Keeps a runtime's two games in step with a room's round. The player's own game runs at once, and the other is
// played from what the room relays.
import { readSteps, type PageMessage, type RoomMessage, type Step } from '@kostky/protocol';
import {
  createGame,
  createMatch,
  gameOptions,
  reduce,
  type Action,
  type GameState,
  type Player,
} from '@kostky/rules';
import { forBoth, opponentOf, PLAYERS } from '@kostky/rules/internal';
import {
  addRemote,
  cleanUpAll,
  createPlay,
  ONLINE_MATCH,
  type Cleanup,
  type Remote,
  type Runtime,
} from '@kostky/runtime';
import { createOwnSteps, type OwnSteps } from './own-steps.ts';

/** How long before a round its countdown begins. */
const COUNTDOWN_MS = 1800;
const BATCH_MS = 100;
/** The game's clock and the room's are read at different instants. */
const SLACK_MS = 5;
/** The player's own game is always the runtime's first. */
const OWN = 0;

type Message<Type> = Extract<RoomMessage, { type: Type }>;

export interface RoundSync {
  hear: (message: RoomMessage) => void;
  /** Shows the round in the runtime, until the cleanup. Without that it only keeps what it hears. */
  attach: (seat: Player | null) => Cleanup;
  /** Shows two empty boards. */
  reset: () => void;
  /** Forgets the round. */
  clear: () => void;
}

interface Round {
  epoch: number;
  seed: number;
  /** As the room has told them. */
  logs: [Step[], Step[]];
  /** By the runtime's clock, never before the room's own start; `null` once the round is over. */
  startsAt: number | null;
  own?: OwnSteps;
  garbage?: Message<'garbage'>;
}

export function createRoundSync(runtime: Runtime, send: (message: PageMessage) => void): RoundSync {
  const { now } = runtime.clock;
  let round: Round | undefined;
  /** `undefined` while it is not attached. */
  let seat: Player | null | undefined;
  let remotes: (Remote | undefined)[] = [];
  /** Those of the own game on show. A step of an earlier one may still be on its way. */
  let ownOptions: unknown;
  let cancelSync: Cleanup | undefined;
  let syncedAt = 0;

  const indexOf = (player: Player): number => (seat ? opponentOf(player) : player);

  function flush(): void {
    for (let batch; (batch = round?.own?.takeBatch());) send(batch);
  }

  /** Plays the own game up to the room's clock, takes its garbage and sends its steps. */
  function sync(): void {
    cancelSync?.();
    syncedAt = now();
    if (!round?.own || round.startsAt === null || seat === undefined) return;
    const { own, garbage, startsAt } = round;
    const untilMs = startsAt - syncedAt;
    cancelSync = runtime.after(untilMs > 0 ? Math.min(BATCH_MS, untilMs) : BATCH_MS, sync);
    if (untilMs > 0) {
      if (untilMs <= COUNTDOWN_MS && runtime.play(OWN).game.status === 'ready') runtime.begin(untilMs);
      return;
    }
    runtime.update(runtime.begin);
    const lagMs = Math.floor(-untilMs) - runtime.play(OWN).game.elapsedMs;
    if (lagMs > SLACK_MS) runtime.apply(OWN, { type: 'tick', ms: lagMs });
    for (const due of garbage ? own.stillDue(garbage.due, garbage.heard) : []) {
      runtime.apply(OWN, { type: 'garbage', ...due });
    }
    round.garbage = undefined;
    flush();
  }

  function hearOwn(action: Action, game: GameState): void {
    if (!round?.own || round.startsAt === null || gameOptions(game) !== ownOptions) return;
    if (action.type === 'start' || action.type === 'pause' || action.type === 'resume') return;
    round.own.add(action as Step, game);
    // The opponent is waiting for these.
    if (game.outcome || game.events.some((event) => event.type === 'clear' && event.attack?.sent)) flush();
  }

  function showGame(player: Player, { seed, logs, startsAt, own }: Round): void {
    const isOwn = player === seat;
    const steps = isOwn ? own!.all() : logs[player];
    const ready = createGame({ rules: 'modern', versus: true, seed });
    const played = steps.reduce(reduce, reduce(ready, { type: 'start' }));
    remotes[player]?.clear();
    if (!isOwn) return runtime.set(indexOf(player), createPlay(played, 'replay'));
    const game = startsAt === null ? reduce(played, { type: 'pause' }) : startsAt > now() ? ready : played;
    ownOptions = gameOptions(ready);
    runtime.cancelCountdown();
    runtime.set(OWN, createPlay(game, 'player', steps));
  }

  /** With `keepsOwn`, the player's game is on show already. */
  function show(keepsOwn = false): void {
    const shown = round;
    if (!shown || seat === undefined) return;
    if (seat !== null) shown.own ??= createOwnSteps(shown.epoch, shown.logs[seat]);
    runtime.update(() =>
      PLAYERS.forEach((player) => (player === seat && keepsOwn) || showGame(player, shown)),
    );
    sync();
  }

  function hearRound({ epoch, seed, logs, clockMs }: Message<'round'>): void {
    const startsAt = clockMs === null ? null : now() - clockMs;
    const steps = forBoth((player) => readSteps(logs[player]) ?? []);
    // The last lock and its effects are not to be skipped.
    if (startsAt === null) for (const remote of remotes) remote?.finish();
    const own = seat !== undefined && startsAt !== null && round?.epoch === epoch ? round.own : undefined;
    own?.rewind(steps[seat!].length);
    const isSame = startsAt !== null && round?.seed === seed;
    const earliest = isSame ? Math.min(startsAt, round?.startsAt ?? Infinity) : startsAt;
    round = { epoch, seed, logs: steps, startsAt: earliest, own };
    show(!!own);
  }

  function reset(): void {
    cancelSync?.();
    runtime.update(() => {
      runtime.cancelCountdown();
      for (const remote of remotes) remote?.clear();
      createMatch().games.forEach((game, index) => runtime.set(index, createPlay(game, 'player')));
    }, 0);
  }

  return {
    hear(message) {
      if (message.type === 'round') return hearRound(message);
      if (!round) return;
      if (message.type === 'steps') {
        const steps = readSteps(message.steps) ?? [];
        round.logs[message.player].push(...steps);
        remotes[message.player]?.add(steps);
      } else if (message.type === 'garbage') {
        round.garbage = message;
      } else if (message.type === 'pong' && message.clockMs !== null && round.startsAt !== null) {
        // The quickest message so far tells the time best.
        round.startsAt = Math.min(round.startsAt, now() - message.clockMs);
      }
      // A hidden tab's timers are slow, but its messages are not.
      if (message.type === 'garbage' || now() - syncedAt > 2 * BATCH_MS) sync();
    },
    reset,
    clear() {
      round = undefined;
      if (seat !== undefined) reset();
    },
    attach(ownSeat) {
      seat = ownSeat;
      remotes = PLAYERS.map((player) => (player === seat ? undefined : addRemote(runtime, indexOf(player))));
      const detach = cleanUpAll(
        reset,
        runtime.setPolicy(ONLINE_MATCH),
        runtime.on(OWN, 'action', hearOwn),
        () => remotes.splice(0).forEach((remote) => remote?.remove()),
        () => (seat = undefined),
      );
      show();
      return detach;
    },
  };
}
