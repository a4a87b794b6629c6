// Keeps the player's own game in step with the room. It runs at once, so the network adds no lag to a key.
import { readSteps, type PageMessage, type RoomMessage, type Step } from '@kostky/protocol';
import { createGame, createReplay, gameOptions, reduce, type Action, type GameState } from '@kostky/rules';
import { cleanUpAll, createPlay, type Cleanup, type Runtime } from '@kostky/runtime';
import { createOwnSteps, type OwnSteps } from './own-steps.ts';

/** How long before a round its countdown begins. */
const COUNTDOWN_MS = 1800;
/** Fewer messages are what saves the server most. */
const BATCH_MS = 200;
/** The game's clock and the room's are read at different instants. */
const SLACK_MS = 5;
/** The player's own game is always the runtime's first. */
const OWN = 0;

type Message<Type> = Extract<RoomMessage, { type: Type }>;

export interface OwnGame {
  hear: (message: RoomMessage) => void;
  /** Plays the game in the runtime, until the cleanup. Without that it only keeps what it hears. */
  attach: () => Cleanup;
  /** The game after all the steps that the page knows of. */
  latest: () => GameState | undefined;
  /** The same as a replay. */
  replay: () => string | undefined;
  /** Forgets the game. */
  clear: () => void;
}

interface Round {
  ready: GameState;
  steps: OwnSteps;
  /** By the runtime's clock, never before the room's own start; `null` once the game has stopped. */
  startsAt: number | null;
  garbage?: Message<'garbage'>;
}

const playedOf = ({ ready, steps }: Round): GameState =>
  steps.all().reduce(reduce, reduce(ready, { type: 'start' }));

export function createOwnGame(runtime: Runtime, send: (message: PageMessage) => void): OwnGame {
  const { now } = runtime.clock;
  let round: Round | undefined;
  let isAttached = false;
  let cancelSync: Cleanup | undefined;
  let syncedAt = 0;

  function flush(): void {
    for (let batch; (batch = round?.steps.takeBatch());) send(batch);
  }

  /** Plays the game up to the room's clock, takes its garbage and sends its steps. */
  function sync(): void {
    cancelSync?.();
    syncedAt = now();
    if (!round || round.startsAt === null || !isAttached) return;
    const { steps, garbage, startsAt } = round;
    const untilMs = startsAt - syncedAt;
    const toCountdownMs = untilMs > COUNTDOWN_MS ? untilMs - COUNTDOWN_MS : untilMs;
    cancelSync = runtime.after(untilMs > 0 ? toCountdownMs : BATCH_MS, sync);
    if (untilMs > 0) {
      if (untilMs <= COUNTDOWN_MS && runtime.play(OWN).game.status === 'ready') runtime.begin(untilMs);
      return;
    }
    runtime.update(runtime.begin);
    const lagMs = Math.floor(-untilMs) - runtime.play(OWN).game.elapsedMs;
    if (lagMs > SLACK_MS) runtime.apply(OWN, { type: 'tick', ms: lagMs });
    for (const due of garbage ? steps.stillDue(garbage.due, garbage.heard) : []) {
      runtime.apply(OWN, { type: 'garbage', ...due });
    }
    round.garbage = undefined;
    flush();
  }

  function hearAction(action: Action, game: GameState): void {
    // A step of an earlier game may still be on its way.
    if (!round || round.startsAt === null || gameOptions(game) !== gameOptions(round.ready)) return;
    if (action.type === 'start' || action.type === 'pause' || action.type === 'resume') return;
    round.steps.add(action as Step, game);
    // The others are waiting for these.
    if (game.outcome || game.events.some((event) => event.type === 'clear' && event.attack?.sent)) flush();
  }

  function show(): void {
    if (!round || !isAttached) return;
    const { ready, steps, startsAt } = round;
    const played = playedOf(round);
    const game = startsAt === null ? reduce(played, { type: 'pause' }) : startsAt > now() ? ready : played;
    runtime.update(() => {
      runtime.cancelCountdown();
      runtime.set(OWN, createPlay(game, 'player', steps.all()));
    });
    sync();
  }

  function hearOwn({ epoch, options, log, clockMs }: Message<'own'>): void {
    const known = readSteps(log) ?? [];
    const startsAt = clockMs === null ? null : now() - clockMs;
    if (startsAt !== null && round?.steps.epoch === epoch && round.startsAt !== null) {
      round.steps.rewind(known.length);
      round.startsAt = Math.min(startsAt, round.startsAt);
      return sync();
    }
    round = { ready: createGame(options), steps: createOwnSteps(epoch, known), startsAt };
    show();
  }

  return {
    hear(message) {
      if (message.type === 'own') return hearOwn(message);
      if (!round || round.startsAt === null) return;
      if (message.type === 'garbage') round.garbage = message;
      // The quickest message so far tells the time best.
      if (message.type === 'pong' && message.clockMs !== null) {
        round.startsAt = Math.min(round.startsAt, now() - message.clockMs);
      }
      // A hidden tab's timers are slow, but its messages are not.
      if (message.type === 'garbage' || now() - syncedAt > 2 * BATCH_MS) sync();
    },
    attach() {
      isAttached = true;
      const stopListening = runtime.on(OWN, 'action', hearAction);
      show();
      return cleanUpAll(stopListening, () => {
        isAttached = false;
        cancelSync?.();
        runtime.cancelCountdown();
      });
    },
    latest: () => round && playedOf(round),
    replay: () => round && createReplay(gameOptions(round.ready), [{ type: 'start' }, ...round.steps.all()]),
    clear() {
      round = undefined;
      cancelSync?.();
    },
  };
}
