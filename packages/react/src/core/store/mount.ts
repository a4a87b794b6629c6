import { cleanUpAll, isTimed, type Cleanup } from '@kostky/runtime';
import { listen } from '../dom/listen.ts';
import type { GameStore } from './state.ts';

/** Lets the runtime's time pass until the cleanup, and keeps its games from playing in a hidden tab. */
export function mountStore({ runtime, getState, slow, actions }: GameStore): Cleanup {
  const page = getState().root?.ownerDocument ?? document;

  function pauseIfHidden(): void {
    if (page.hidden && (runtime.getState().plays.some(isTimed) || getState().session.countdown))
      runtime.pause();
  }

  return cleanUpAll(
    slow.subscribe(pauseIfHidden),
    listen(page, { visibilitychange: pauseIfHidden }),
    runtime.run(),
    actions.releaseAll,
  );
}
