/** Hears each of `types` in the capture phase, where no handler of the host's can swallow it. Returns the undo. */
export function listen(target: EventTarget, types: string[], handler: (event: Event) => void): () => void {
  for (const type of types) target.addEventListener(type, handler, true);
  return () => types.forEach((type) => target.removeEventListener(type, handler, true));
}
