import { goalLeft, type GameState } from '@kostky/engine';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useTetrisMessages } from '../messages/use-messages.ts';
import { useGame } from '../store/context.ts';
import { windowOf } from '../store/undo.ts';

/** Counts down where the mode has a time limit, and up otherwise. */
function shownMs(state: GameState, liveMs: number): number {
  const goal = goalLeft(state);
  return goal && 'ms' in goal ? Math.max(0, goal.ms + state.elapsedMs - liveMs) : liveMs;
}

/** Writes straight into its text node: a render on each frame would cost more than the rest of the game. */
export function Timer(): ReactElement {
  const { store } = useGame('<StatsPanel>');
  const { formatTime } = useTetrisMessages();
  const element = useRef<HTMLSpanElement>(null);
  const [firstText] = useState(() => formatTime(shownMs(store.view.getInitialState().game, 0)));

  useEffect(() => {
    const span = element.current!;
    const view = windowOf(span);
    let frame = 0;

    function write(): void {
      const state = store.getState();
      const running = state.status === 'playing' && store.runner.session.driver !== 'replay';
      span.firstChild!.nodeValue = formatTime(shownMs(state, store.runner.liveMs()));
      view.cancelAnimationFrame(frame);
      frame = running ? view.requestAnimationFrame(write) : 0;
    }

    write();
    const unsubscribe = store.subscribe(write);
    return () => {
      unsubscribe();
      view.cancelAnimationFrame(frame);
    };
  }, [store, formatTime]);

  return <span ref={element}>{firstText}</span>;
}
