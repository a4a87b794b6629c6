import { useCallback, useSyncExternalStore } from 'react';
import { listen, windowOf } from '../../core/dom/listen.ts';

/** The element's `replay`, or else what follows `#`, so that a plain page can be where links to replays lead. */
export function useReplayText(host: HTMLElement, replay: string | undefined): string {
  const subscribe = useCallback((hashchange: () => void) => listen(windowOf(host), { hashchange }), [host]);
  return useSyncExternalStore(subscribe, () => replay ?? host.ownerDocument.location?.hash ?? '');
}
