import type { GameEvent, GameState } from '@kostky/rules';
import { useEffect, useState } from 'react';
import { shallow } from 'zustand/vanilla/shallow';
import { checkEventType, checkSelector } from './check-hooks.ts';
import { StoreContext, useProvided, useSnapshot } from './context.ts';
import type { Snapshot } from './game-store.ts';
import { useLatest } from './react-tools.ts';
import type { Session, TetrisControls } from './types.ts';
import { addTo } from './undo.ts';

declare const process: { env: { NODE_ENV?: string } };

type Selector<Value> = (state: GameState, session: Session) => Value;

/** Selects once for each snapshot: React loops for ever on a selector such as `activeCells` otherwise. */
function createSelection<Value>(): (snapshot: Snapshot, selector: Selector<Value>) => Value {
  let lastSnapshot: Snapshot | undefined;
  let lastSelector: Selector<Value> | undefined;
  let value: Value;
  return (snapshot, selector) => {
    if (snapshot !== lastSnapshot || selector !== lastSelector) {
      const next = selector(snapshot.game, snapshot.session);
      if (!shallow(value, next)) value = next;
      lastSnapshot = snapshot;
      lastSelector = selector;
    }
    return value;
  };
}

/** Reads from the game, and renders again only when the result differs in a shallow comparison. */
export function useTetrisState<Value>(selector: (state: GameState, session: Session) => Value): Value {
  const store = useProvided(StoreContext, 'useTetrisState()');
  if (process.env.NODE_ENV !== 'production') checkSelector(selector);
  const [select] = useState(createSelection<Value>);
  return useSnapshot(store, (snapshot) => select(snapshot, selector));
}

/** The functions that drive the game. The object never changes. */
export function useTetrisControls(): TetrisControls {
  return useProvided(StoreContext, 'useTetrisControls()').controls;
}

/** Calls the latest `handler` for each event of one type, with the state that the event's action left. */
export function useTetrisEvent<Type extends GameEvent['type']>(
  type: Type,
  handler: (event: GameEvent & { type: Type }, state: GameState) => void,
): void {
  const store = useProvided(StoreContext, 'useTetrisEvent()');
  if (process.env.NODE_ENV !== 'production') checkEventType(type);
  const latest = useLatest(handler);
  useEffect(
    () =>
      addTo(store.runner.eventListeners, (event, state) => {
        if (event.type === type) latest.current(event as GameEvent & { type: Type }, state);
      }),
    [store, type, latest],
  );
}
