import { isTimed, type Cleanup } from '@kostky/runtime';
import type { GameStore, StoreState } from './state.ts';

/** A shorter step than this is followed frame by frame, and a longer one by a timer. */
const FRAME_STEP_MS = 50;

export const roundedTime = ({ runtime, index }: GameStore, stepMs: number): number =>
  Math.floor(runtime.runningMs(index) / stepMs) * stepMs;

const runs = (state: StoreState): boolean => state.isRunning && isTimed(state);

/** Reports the running time, rounded down to `stepMs`: now, and whenever it changes. It runs no timer while the game is not running. */
export function watchTime(store: GameStore, stepMs: number, report: (ms: number) => void): Cleanup {
  let reported: number | undefined;
  let cancel: Cleanup | undefined;

  function look(): void {
    const state = store.getState();
    const rounded = roundedTime(store, stepMs);
    cancel?.();
    cancel = undefined;
    if (runs(state) && stepMs < FRAME_STEP_MS) {
      const view = state.root?.ownerDocument.defaultView ?? window;
      const frame = view.requestAnimationFrame(look);
      cancel = () => view.cancelAnimationFrame(frame);
    } else if (runs(state)) {
      const timer = setTimeout(look, rounded + stepMs - store.runtime.runningMs(store.index));
      cancel = () => clearTimeout(timer);
    }
    if (rounded !== reported) report((reported = rounded));
  }

  const unsubscribe = store.subscribe((now, before) => {
    const runsOn = runs(now) && runs(before) && now.log === before.log;
    if (!runsOn) look();
  });
  look();
  return () => {
    unsubscribe();
    cancel?.();
  };
}
