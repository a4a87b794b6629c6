import { modeOf } from '@kostky/rules/internal';
import { useEffect, useRef, type ReactElement } from 'react';
import { useScene, useSnapshot } from '../store/context.ts';
import { windowOf } from '../store/undo.ts';

/** Counts down where the mode has a time limit, and up otherwise. It writes its own text, to spare a render a frame. */
export function Timer(): ReactElement {
  const { store, status, driver, formatTime } = useScene();
  const element = useRef<HTMLSpanElement>(null);
  const running = status === 'playing' && driver !== 'replay';
  // A replay's time moves by its own ticks.
  useSnapshot(store, ({ game }) => running || game.elapsedMs);

  useEffect(() => {
    const span = element.current!;
    const view = windowOf(span);
    let frame = 0;

    function write(): void {
      const { game, clock } = store.runner;
      const ms = game.elapsedMs + clock.peek();
      const limit = modeOf(game).ms;
      span.textContent = formatTime(limit ? Math.max(0, limit - ms) : ms);
      if (running) frame = view.requestAnimationFrame(write);
    }

    write();
    return () => view.cancelAnimationFrame(frame);
  });

  // The starting time is for the server's markup.
  return <span ref={element}>{formatTime(modeOf(store.runner.game).ms ?? 0)}</span>;
}
