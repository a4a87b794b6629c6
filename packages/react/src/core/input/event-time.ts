import { windowOf } from '../dom/listen.ts';

/** When an event happened on the game's clock. Its own stamp counts from its window's start, which an iframe has apart. */
export function eventTime(event: Event, element: Element): number {
  const view = windowOf(element);
  const now = performance.now();
  return Math.min(now, view === window ? event.timeStamp : now - view.performance.now() + event.timeStamp);
}
