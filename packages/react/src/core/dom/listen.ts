import type { Cleanup } from '@kostky/runtime';

type Events = WindowEventMap & DocumentEventMap;
type Handlers = { [Type in keyof Events]?: (event: Events[Type]) => void };

export function listen(target: EventTarget, handlers: Handlers, { capture = false } = {}): Cleanup {
  const entries = Object.entries(handlers) as [string, EventListener][];
  for (const [type, handler] of entries) target.addEventListener(type, handler, capture);
  return () => {
    for (const [type, handler] of entries) target.removeEventListener(type, handler, capture);
  };
}

/** The window that an element is in, which is not this script's when it was portalled into an iframe. */
export function windowOf(element: Element): Window & typeof globalThis {
  return element.ownerDocument.defaultView!;
}
