import { gameOptions, type GameState, type Handling } from '@kostky/rules';
import { addKeys, createCommands, createPlay, createRuntime, type Runtime } from '@kostky/runtime';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { dropOverridden, mergeHandling } from '../preferences/preferences.ts';
import { watchLeftGame } from './left-game.ts';
import { gameFrom, randomSeed, type OptionSources } from './next-game.ts';
import { createSlowView } from './slow-view.ts';
import type { Actions, GameStore, StoreState } from './state.ts';

function createActions(
  { getState: get, setState: set }: StoreApi<StoreState>,
  runtime: Runtime,
  index: number,
): Actions {
  function nextGame(seed?: number | string): GameState {
    const sources = get().optionSources;
    return gameFrom(
      seed === undefined ? sources : { ...sources, addon: { ...sources.addon, seed } },
      randomSeed(),
    );
  }

  const handling = (): Handling =>
    mergeHandling(gameOptions(runtime.play(index).game).rules.handling, get().defaults ?? {}, get().changes);
  const { request, restore, replaceReady, ...commands } = createCommands(runtime, index, nextGame);

  return {
    ...commands,
    ...addKeys(runtime, index, handling),
    request: (type) => request(type, get().countdownMs),
    goBack() {
      restore(get().leftGame!);
      set({ leftGame: null });
    },
    configure(changed) {
      const optionSources = { ...get().optionSources, ...changed };
      // Made first, so that bad options throw now and change nothing.
      const next = gameFrom(optionSources, randomSeed());
      set({ optionSources });
      replaceReady(next);
    },
    setDefaults: (defaults) =>
      set(({ defaults: before, changes }) => ({
        defaults,
        changes: before ? dropOverridden(changes, before, defaults) : changes,
      })),
    // The copy has no undefined fields, which would hide the defaults.
    setChanges: (changes) => set({ changes: JSON.parse(JSON.stringify(changes)) }),
    set,
    add(list, item) {
      set((state) => ({ [list]: [...state[list], item] }));
      return () => set((state) => ({ [list]: state[list].filter((other) => other !== item) }));
    },
  };
}

/** The store of one game of a runtime. */
export function createGameStore(runtime: Runtime, index: number, optionSources: OptionSources): GameStore {
  const api = createStore<StoreState>(() => ({
    ...runtime.play(index),
    policy: runtime.getState().policy,
    isRunning: false,
    optionSources,
    defaults: null,
    changes: {},
    countdownMs: 0,
    root: null,
    sharedKeys: null,
    leftGame: null,
    endedAt: -Infinity,
    calledAt: -Infinity,
    claims: [],
    keyListeners: [],
    layers: [],
    overlayNodes: [],
    figureNodes: [],
    resultNodes: [],
  }));
  const { getState, getInitialState, subscribe, setState } = api;

  runtime.subscribe(() => {
    const { plays, policy, isRunning } = runtime.getState();
    const { game, session, log } = plays[index]!;
    const state = getState();
    const isSameGame = game === state.game && session === state.session;
    if (isSameGame && policy === state.policy && isRunning === state.isRunning) return;
    const endedAt = game.outcome && !state.game.outcome ? runtime.clock.now() : state.endedAt;
    // A spread is several times quicker than zustand's own merge, and this runs for every key.
    setState({ ...state, game, session, log, policy, isRunning, endedAt }, true);
  });

  const readable = { getState, getInitialState, subscribe };
  const store: GameStore = {
    ...readable,
    runtime,
    index,
    slow: createSlowView(readable),
    actions: createActions(api, runtime, index),
    on: (channel, listener) => runtime.on(index, channel, listener),
  };
  watchLeftGame(store);
  return store;
}

/** A game in a runtime of its own. The first has the seed 0, so that a server and hydration agree, and is never played. */
export const createSoloStore = (optionSources: OptionSources): GameStore =>
  createGameStore(createRuntime([createPlay(gameFrom(optionSources, 0), 'player')]), 0, optionSources);
