import type { Undo } from './types.ts';

type Handlers = { [Type in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Type]) => void } & {
  visibilitychange?: () => void;
};

export function listen(target: EventTarget, handlers: Handlers, capture = false): Undo {
  const each = (method: 'addEventListener' | 'removeEventListener'): void => {
    for (const [type, handler] of Object.entries(handlers))
      target[method](type, handler as () => void, capture);
  };
  each('addEventListener');
  return () => each('removeEventListener');
}

export function undoAll(...undos: Undo[]): Undo {
  return () => undos.forEach((undo) => undo());
}

export function addTo<Item>(set: Set<Item>, item: Item): Undo {
  set.add(item);
  return () => void set.delete(item);
}

export function windowOf(element: Element): Window & typeof globalThis {
  return element.ownerDocument.defaultView!;
}
