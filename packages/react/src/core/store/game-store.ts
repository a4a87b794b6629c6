import { gameOptions, reduce, type GameState } from '@kostky/rules';
import { buildGame } from '@kostky/rules/internal';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { dropOutranked, mergeHandling } from '../preferences/preferences.ts';
import { timeOwed } from './clock.ts';
import { beatAt, beginCountdown } from './countdown.ts';
import { gameFrom, randomSeed, type OptionSources } from './next-game.ts';
import { createSlowView } from './slow-view.ts';
import type { Actions, GameStore, Play, StoreState } from './state.ts';
import { createStream, type Stream } from './stream.ts';
import type { Driver } from './types.ts';
import {
  apply,
  enterPlay,
  freshPlay,
  msUntilDue,
  passTime,
  pressMove,
  releaseMove,
  replace,
  runRepeats,
  setCountdown,
  type Update,
} from './update.ts';

type Api = StoreApi<StoreState>;

/** Plays the game up to `time`, does `work`, stores the outcome in one step, and then tells the stream. */
function transact(api: Api, stream: Stream, work?: (update: Update) => void, time = performance.now()): void {
  const {
    game,
    session,
    recorder,
    pressed,
    clock,
    countdown,
    endedAt,
    mounted,
    defaults,
    changes,
    referees,
  } = api.getState();
  const play: Play = { game, session, recorder, pressed, clock, countdown, endedAt };
  const handling = mergeHandling(gameOptions(game).rules.handling, defaults ?? {}, changes);
  const update: Update = { play, handling, queue: stream.queue, isRefereed: referees.length > 0 };
  const owed = clock ? timeOwed(clock, time) : { ms: 0, playedTo: Math.floor(performance.now()) };

  try {
    passTime(update, owed.ms);
    if (countdown && beatAt(countdown, time) > 0) setCountdown(play, countdown);
    else if (countdown) enterPlay(update);
    work?.(update);
    runRepeats(update);
  } finally {
    const runs = mounted && play.game.status === 'playing' && play.session.driver !== 'replay';
    play.clock = runs ? { playedTo: owed.playedTo, sleepMs: msUntilDue(play) } : null;
    // A spread is several times quicker than zustand's own merge, and this runs for every key.
    api.setState({ ...api.getState(), ...play }, true);
    stream.flush();
  }
}

function createActions(api: Api, stream: Stream): Actions {
  const { getState: get, setState: set } = api;
  const change = (work?: (update: Update) => void, time?: number): void => transact(api, stream, work, time);

  function nextGame(seed?: number | string): GameState {
    const sources = get().optionSources;
    return gameFrom(
      seed === undefined ? sources : { ...sources, addon: { ...sources.addon, seed } },
      randomSeed(),
    );
  }

  /** Leaves a game that `driver` can enter: the current one if it will do, or else a new one. */
  function prepare(update: Update, driver: Driver, restarts: boolean, seed?: number | string): void {
    const { game, session, countdown } = update.play;
    // A ready game keeps the piece that its preview has promised, unless it is the first, whose seed is a stand-in.
    const isPromised = game.status === 'ready' && game !== api.getInitialState().game && seed === undefined;
    const goesOn = !restarts && (game.status === 'playing' || game.status === 'paused');
    const keeps = session.driver === driver && (goesOn || (isPromised && !(restarts && countdown)));
    if (!keeps) replace(update, nextGame(seed), driver);
  }

  return {
    tick: () => change(),
    drive: (driver, action, time) =>
      change((update) => {
        if (action.type === 'start' || action.type === 'restart') {
          prepare(update, driver, action.type === 'restart', 'seed' in action ? action.seed : undefined);
          enterPlay(update);
        } else if (update.play.session.driver === driver) apply(update, action);
      }, time),
    countIn: (entrance) =>
      change((update) => {
        const { play } = update;
        const { countdownMs, mounted } = get();
        if (entrance !== 'resume') prepare(update, 'player', entrance === 'restart');
        else if (play.game.status !== 'paused' || play.session.driver !== 'player') return;
        if (play.game.status === 'playing' || play.countdown) return;
        if (countdownMs && mounted) setCountdown(play, beginCountdown(countdownMs));
        else enterPlay(update);
      }),
    press: (move, source, time) => change((update) => pressMove(update, move, source), time),
    release(move, source, time) {
      if (get().pressed.some((entry) => entry.move === move))
        change((update) => releaseMove(update, move, source), time);
    },
    releaseAll: () => change(({ play }) => (play.pressed = [])),
    load: (game, actions, session) =>
      change((update) => {
        replace(update, session.driver === 'replay' ? game : reduce(game, { type: 'pause' }), session.driver);
        for (const action of actions) update.play.recorder.add(action);
        update.play.session = session;
      }),
    rewind: (actions) =>
      change(({ play }) => {
        Object.assign(play, freshPlay(actions.reduce(reduce, buildGame(gameOptions(play.game))), 'player'));
        for (const action of actions) play.recorder.add(action);
        play.session.assisted = true;
      }),
    reset: () => change((update) => replace(update, nextGame(), 'player')),
    markAssisted() {
      if (!get().session.assisted) change(({ play }) => (play.session = { ...play.session, assisted: true }));
    },
    configure(changed) {
      const optionSources = { ...get().optionSources, ...changed };
      // Made first, so that bad options throw now and change nothing.
      const next = gameFrom(optionSources, randomSeed());
      set({ optionSources });
      change((update) => {
        const { game, session, countdown } = update.play;
        if (game.status !== 'ready' || session.driver !== 'player') return;
        replace(update, next, 'player');
        setCountdown(update.play, countdown);
      });
    },
    setDefaults: (defaults) =>
      set(({ defaults: before, changes }) => ({
        defaults,
        changes: before ? dropOutranked(changes, before, defaults) : changes,
      })),
    // The copy has no undefined fields, which would hide the defaults.
    setChanges: (changes) => set({ changes: JSON.parse(JSON.stringify(changes)) }),
    setCountdownMs: (countdownMs) => set({ countdownMs }),
    setMounted(mounted) {
      set({ mounted });
      change(({ play }) => (play.pressed = []));
    },
    setRoot: (root) => set({ root }),
    noteCall: () => set({ calledAt: performance.now() }),
    add(list, item) {
      set((state) => ({ [list]: [...state[list], item] }));
      return () => set((state) => ({ [list]: state[list].filter((other) => other !== item) }));
    },
    redrawLayers: () => set(({ layers }) => ({ layers: [...layers] })),
  };
}

/** The one home of a game. Its first game has the seed 0, so that a server and hydration agree, and is never played. */
export function createGameStore(optionSources: OptionSources): GameStore {
  const stream = createStream();
  const { getState, getInitialState, subscribe } = createStore<StoreState>((_set, _get, api) => ({
    ...freshPlay(gameFrom(optionSources, 0), 'player'),
    clock: null,
    endedAt: -Infinity,
    optionSources,
    defaults: null,
    changes: {},
    countdownMs: 0,
    mounted: false,
    root: null,
    calledAt: -Infinity,
    referees: [],
    claims: [],
    keyTakers: [],
    layers: [],
    overlayNodes: [],
    figureNodes: [],
    resultNodes: [],
    actions: createActions(api, stream),
  }));
  const readable = { getState, getInitialState, subscribe };
  return { ...readable, slow: createSlowView(readable), stream };
}
