// Figures write their own text, which spares a render for each row, piece or frame.
import { goalLeft, type GameState } from '@kostky/rules';
import { modeOf } from '@kostky/rules/internal';
import { useRef, type ReactElement } from 'react';
import { useGameView } from '../hooks/context.ts';
import { useBrowserLayoutEffect } from '../hooks/react-tools.ts';
import { useWatch } from '../hooks/use-watch.ts';
import { watchTime } from '../store/watch-time.ts';

const COUNTS = {
  score: (game) => game.score,
  level: (game) => game.level,
  lines: (game) => game.lines,
  linesLeft: (game) => (goalLeft(game) as { lines?: number } | null)?.lines ?? 0,
  scoreLeft: (game) => Math.max(0, (modeOf(game).score ?? 0) - game.score),
  piecesLeft: (game) => (modeOf(game).pieces ?? 0) - game.pieces,
  pieces: (game) => game.pieces,
} satisfies Record<string, (game: GameState) => number>;

export type CountName = keyof typeof COUNTS;

function write(element: HTMLElement, text: string): void {
  // Changing a text node costs less than replacing it.
  if (element.firstChild?.nodeType === Node.TEXT_NODE) element.firstChild.nodeValue = text;
  else element.textContent = text;
}

export function Count({ name }: { name: CountName }): ReactElement {
  const { store, formatNumber } = useGameView();
  const element = useRef<HTMLSpanElement>(null);
  useWatch(store, COUNTS[name], (value) => write(element.current!, formatNumber(value)));

  return (
    <span ref={element} className="kostky-figure" data-stat={name} translate="no">
      {formatNumber(COUNTS[name](store.getInitialState().game))}
    </span>
  );
}

interface RateProps {
  name: string;
  count: (game: GameState) => number;
  perMs: number;
  digits: number;
}

/** A count for each `perMs` of play. It changes with the count and once a second, so that it does not flicker. */
export function Rate({ name, count, perMs, digits }: RateProps): ReactElement {
  const { store, formatNumber } = useGameView();
  const element = useRef<HTMLSpanElement>(null);

  function show(): void {
    const ms = store.runtime.runningMs(store.index);
    write(element.current!, formatNumber(ms && (count(store.getState().game) * perMs) / ms, digits));
  }
  useWatch(store, count, show);
  useBrowserLayoutEffect(() => watchTime(store, 1000, show));

  return (
    <span ref={element} className="kostky-figure" data-stat={name} translate="no">
      {formatNumber(0, digits)}
    </span>
  );
}

export const Speed = (): ReactElement => <Rate name="speed" count={COUNTS.pieces} perMs={1000} digits={2} />;

/** Counts down where the game has a time limit, and up otherwise. Without `precise` it shows whole seconds. */
export function Timer({ precise }: { precise: boolean }): ReactElement {
  const { store, formatTime } = useGameView();
  const element = useRef<HTMLSpanElement>(null);

  function format(ms: number, game: GameState): string {
    const limit = modeOf(game).ms;
    const text = formatTime(limit ? Math.max(0, limit - ms) : ms);
    return precise ? text : text.slice(0, -',00'.length);
  }

  useBrowserLayoutEffect(() =>
    watchTime(store, precise ? 1 : 1000, (ms) => write(element.current!, format(ms, store.getState().game))),
  );

  return (
    <span ref={element} className="kostky-figure" data-stat="time" translate="no">
      {format(0, store.getInitialState().game)}
    </span>
  );
}
