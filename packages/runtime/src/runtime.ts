import { createStore } from 'zustand/vanilla';
import { systemClock, type Clock } from './clock.ts';
import { startCountdown, type Countdown } from './countdown.ts';
import { createEvents } from './events.ts';
import { isTimed, resultOf, type Play } from './play.ts';
import { SOLO, type Policy } from './policy.ts';
import { createScheduler } from './scheduler.ts';
import { separateGames } from './separate-games.ts';
import type { OnChange, Runtime, RuntimeState, Source } from './types.ts';

/** How much of a stalled main thread counts as play, beyond the sleep that was planned. */
const STALL_GRACE_MS = 250;

export function createRuntime(
  first: readonly Play[],
  policy: Policy = SOLO,
  clock: Clock = systemClock,
): Runtime {
  const store = createStore<RuntimeState>(() => ({ plays: first, policy, isRunning: false }));
  const { getState, getInitialState, subscribe } = store;
  const events = createEvents();
  const scheduler = createScheduler(clock, () => update());
  const sources = new Set<Source>();
  /** The games as an update changes them. The store gets a copy at its end. */
  const plays = [...first];
  const defaultReducer = separateGames(plays);
  let reducer = defaultReducer;
  let countdown: Countdown | undefined;
  let isUpdating = false;
  /** The moment that the games were played up to, and how long after it something is due. Unset while all stands. */
  let sleep: { from: number; ms: number } | undefined;

  const dueIn = (): number => Math.min(reducer.msUntilStep(), ...Array.from(sources, (it) => it.dueIn()));

  /** The play that is owed at `time`, and the moment that it begins at. */
  function timeOwed(time: number): { from: number; ms: number } {
    const now = Math.floor(clock.now());
    if (!sleep) return { from: now, ms: 0 };
    const mostMs = getState().policy.skipsStalls ? sleep.ms + STALL_GRACE_MS : Infinity;
    // A stall is cut out whole, or each key pressed during it would bring a grace of its own.
    const from = Math.max(sleep.from, now - mostMs);
    return { from, ms: Math.min(Math.max(0, Math.floor(time - from)), mostMs) };
  }

  const onChange: OnChange = (index, action, game) => {
    const { session, log } = plays[index]!;
    const play = (plays[index] = { game, session, log });
    log.add(action);
    events.queue(index, 'action', action, game, session);
    for (const event of game.events) {
      if (event.type === 'lock') log.addLock();
      events.queue(index, 'event', event, game, session);
    }
    if (game.outcome && session.driver === 'player' && getState().policy.hasResult) {
      events.queue(index, 'end', resultOf(play), play);
    }
  };

  /** Stopping at each step and each source makes the games the same however late the timer fires. */
  function passTime(totalMs: number): void {
    for (let leftMs = totalMs; leftMs > 0;) {
      const ms = Math.min(leftMs, dueIn());
      reducer.tick(ms, onChange);
      for (const source of sources) source.act(ms);
      leftMs -= ms;
    }
  }

  /** Keeps the number in each player's session in step with the countdown. */
  function showCountdown(): void {
    const beat = countdown && Math.max(1, countdown.beatAt(clock.now()));
    plays.forEach((play, index) => {
      const { driver, assisted, countdown: shown } = play.session;
      if (driver !== 'player' || shown === beat) return;
      plays[index] = { ...play, session: { driver, assisted, ...(beat && { countdown: beat }) } };
    });
  }

  function setCountdown(next?: Countdown): void {
    countdown?.stop();
    countdown = next;
    showCountdown();
  }

  function startGames(): void {
    setCountdown();
    for (const index of plays.keys()) {
      const { game, session } = plays[index]!;
      if (session.driver === 'replay') continue;
      reducer.apply(index, { type: game.status === 'paused' ? 'resume' : 'start' }, onChange);
    }
  }

  function publish(playedTo: number): void {
    const state = getState();
    const ms = dueIn();
    sleep = state.isRunning && (ms < Infinity || plays.some(isTimed)) ? { from: playedTo, ms } : undefined;
    scheduler.setStepAt(state.isRunning ? playedTo + ms : null);
    const isSame = plays.length === state.plays.length && plays.every((it, at) => it === state.plays[at]);
    if (!isSame) store.setState({ ...state, plays: [...plays] }, true);
    events.flush();
  }

  function update(work?: () => void, time = clock.now()): void {
    if (isUpdating) return work?.();
    const owed = timeOwed(time);
    isUpdating = true;
    try {
      passTime(owed.ms);
      if (countdown && countdown.beatAt(time) <= 0) startGames();
      work?.();
      if (countdown) showCountdown();
      for (const source of sources) source.act(0);
    } finally {
      isUpdating = false;
      publish(owed.from + owed.ms);
    }
  }

  /** An update in which no time passes. */
  const change = (work?: () => void): void => update(work, 0);

  return {
    getState,
    getInitialState,
    subscribe,
    clock,
    update,
    on: events.on,
    queue: events.queue,
    after: scheduler.after,
    play: (index) => plays[index]!,
    apply(index, action) {
      let hasChanged = false;
      change(() => {
        const before = plays[index]!.game;
        reducer.apply(index, action, onChange);
        hasChanged = plays[index]!.game !== before;
      });
      return hasChanged;
    },
    set: (index, changes) => change(() => (plays[index] = { ...plays[index]!, ...changes })),
    remove: (index) => change(() => plays.splice(index, 1)),
    begin: (ms = 0) =>
      change(() => {
        if (!ms || !getState().isRunning) startGames();
        else if (!countdown) setCountdown(startCountdown({ clock, after: scheduler.after }, ms));
      }),
    countdownEndsAt: () => countdown?.endsAt,
    cancelCountdown: () => change(() => setCountdown()),
    pause(time) {
      if (!getState().policy.mayPause) return;
      update(() => {
        setCountdown();
        plays.forEach((play, index) => isTimed(play) && reducer.apply(index, { type: 'pause' }, onChange));
      }, time);
    },
    runningMs: (index) =>
      plays[index]!.game.elapsedMs + (isTimed(plays[index]!) ? timeOwed(clock.now()).ms : 0),
    isDueBy: (time) => !!sleep && time >= sleep.from + sleep.ms,
    addSource(source) {
      change(() => sources.add(source));
      return () => change(() => sources.delete(source));
    },
    setPolicy(next) {
      store.setState({ policy: next });
      return () => store.setState({ policy });
    },
    setReducer(next) {
      change(() => (reducer = next));
      return () => change(() => (reducer = defaultReducer));
    },
    run() {
      store.setState({ isRunning: true });
      update();
      return () => {
        update();
        store.setState({ isRunning: false });
        change();
      };
    },
  };
}
