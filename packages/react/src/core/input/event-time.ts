import { windowOf } from '../dom/listen.ts';

/** When an event happened on the game's clock. Its own stamp counts from its window's start, which an iframe has apart. */
export function eventTime(event: Event, element: Element): number {
  return performance.now() - Math.max(0, windowOf(element).performance.now() - event.timeStamp);
}
