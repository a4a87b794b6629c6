import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';

/** What the benchmarks need of a game in a page. Moves come from real keys. */
export interface Subject {
  /** Mounts a new game in place of the last. */
  mount: (options: { gravity: boolean }) => void;
  start: () => void;
  status: () => string;
  /** Whether the piece in play is O, which no turn changes. */
  hasSquare: () => boolean;
  /** How many pieces have locked. */
  pieces: () => number;
  /** Differs whenever the board looks different. */
  picture: () => string;
}

declare global {
  interface Window {
    subject: Subject;
    unmount: () => void;
    /** Gives the time at which the main thread has finished the next frame. */
    afterFrame: () => Promise<number>;
  }
}

let root: Root | undefined;

export function show(element: ReactElement): void {
  window.unmount();
  root = createRoot(document.getElementById('root')!);
  flushSync(() => root!.render(element));
}

window.unmount = () => {
  root?.unmount();
  root = undefined;
};

window.afterFrame = () =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
