import type { GameEvent, GameState } from '@kostky/rules';
import type { Session } from '@kostky/runtime';
import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import { shallow } from 'zustand/vanilla/shallow';
import { check, checkOneOf, mustBe } from '../dom/errors.ts';
import type { PreferenceChanges, Preferences } from '../preferences/preferences.ts';
import { createAddon, type TetrisAddon } from '../store/addon.ts';
import { controlsFor } from '../store/controls.ts';
import type { StoreState } from '../store/state.ts';
import type { TetrisControls } from '../store/types.ts';
import { roundedTime, watchTime } from '../store/watch-time.ts';
import { useGameStore, useGameView } from './context.ts';
import { useLatest } from './react-tools.ts';

type Selector<Value> = (state: GameState, session: Session) => Value;

const EVENT_TYPES: GameEvent['type'][] = [
  'start',
  'pause',
  'resume',
  'spawn',
  'shift',
  'rotate',
  'hold',
  'hardDrop',
  'lock',
  'clear',
  'levelUp',
  'gameOver',
];

/** Selects once for each game: React loops for ever on a selector such as `activeCells` otherwise. */
function createSelection<Value>(): (state: StoreState, selector: Selector<Value>) => Value {
  let inputs: unknown[] = [];
  let value: Value;
  return ({ game, session }, selector) => {
    if (inputs[0] !== game || inputs[1] !== session || inputs[2] !== selector) {
      const next = selector(game, session);
      if (!shallow(value, next)) value = next;
      inputs = [game, session, selector];
    }
    return value;
  };
}

/** Reads from the game, and renders again only when the result differs in a shallow comparison. */
export function useTetrisState<Value>(selector: (state: GameState, session: Session) => Value): Value {
  const store = useGameStore('useTetrisState()');
  if (typeof selector !== 'function') {
    throw new Error(
      mustBe('the selector in useTetrisState()', 'a function such as (state) => state.score', selector),
    );
  }
  const [select] = useState(createSelection<Value>);
  return useStore(store, (state) => select(state, selector));
}

/**
 * The time played, in milliseconds, running with the clock and rounded down to `stepMs`. The component renders
 * once a step, at most once a frame, and not at all while the game is not running.
 */
export function useTetrisTime(stepMs = 10): number {
  const store = useGameStore('useTetrisTime()');
  const time = useMemo(() => {
    const isGood = check(
      stepMs >= 1 && stepMs < Infinity,
      'the step in useTetrisTime()',
      'a number from 1',
      stepMs,
    );
    const step = isGood ? stepMs : 1;
    let shown = roundedTime(store, step);
    return {
      read: () => shown,
      subscribe: (onChange: () => void) =>
        watchTime(store, step, (ms) => {
          shown = ms;
          onChange();
        }),
    };
  }, [store, stepMs]);
  return useSyncExternalStore(time.subscribe, time.read, () => 0);
}

/** The functions that drive the game. The object never changes. */
export function useTetrisControls(): TetrisControls {
  return controlsFor(useGameStore('useTetrisControls()'));
}

/** Calls the latest `handler` for each event of one type, with the state and the session that its action left. */
export function useTetrisEvent<Type extends GameEvent['type']>(
  type: Type,
  handler: (event: GameEvent & { type: Type }, state: GameState, session: Session) => void,
): void {
  const { on } = useGameStore('useTetrisEvent()');
  const latest = useLatest(handler);
  useEffect(() => {
    checkOneOf('the type in useTetrisEvent()', type, EVENT_TYPES);
    return on('event', (event, state, session) => {
      if (event.type === type) latest.current(event as GameEvent & { type: Type }, state, session);
    });
  }, [on, type, latest]);
}

/**
 * The preferences in force (the defaults, then the props, then the player's changes), those changes alone,
 * and a function that replaces them. `setChanges({})` goes back to the props.
 */
export function useTetrisPreferences(): {
  preferences: Preferences;
  changes: PreferenceChanges;
  setChanges: (changes: PreferenceChanges) => void;
} {
  const { store, preferences } = useGameView('useTetrisPreferences()');
  const changes = useStore(store.slow, (state) => state.changes);
  return { preferences, changes, setChanges: store.actions.setChanges };
}

/** The API for an add-on. `name`, such as `'<Sound>'`, goes into the error when there is no provider. */
export function useTetrisAddon(name = 'useTetrisAddon()'): TetrisAddon {
  const store = useGameStore(name);
  return useMemo(() => createAddon(store), [store]);
}
