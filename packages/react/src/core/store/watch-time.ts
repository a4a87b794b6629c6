import type { Cleanup } from '../dom/listen.ts';
import { runningMs, type GameStore, type Play } from './state.ts';

/** A shorter step than this is followed frame by frame, and a longer one by a timer. */
const FRAME_STEP_MS = 50;

export const roundedTime = (play: Play, stepMs: number): number =>
  Math.floor(runningMs(play) / stepMs) * stepMs;

/** Reports the running time, rounded down to `stepMs`: now, and whenever it changes. It rests while the game does. */
export function watchTime(store: GameStore, stepMs: number, report: (ms: number) => void): Cleanup {
  let reported: number | undefined;
  let cancel: Cleanup | undefined;

  function look(): void {
    const state = store.getState();
    const rounded = roundedTime(state, stepMs);
    cancel?.();
    cancel = undefined;
    if (state.clock && stepMs < FRAME_STEP_MS) {
      const view = state.root?.ownerDocument.defaultView ?? window;
      const frame = view.requestAnimationFrame(look);
      cancel = () => view.cancelAnimationFrame(frame);
    } else if (state.clock) {
      const timer = setTimeout(look, rounded + stepMs - runningMs(state));
      cancel = () => clearTimeout(timer);
    }
    if (rounded !== reported) report((reported = rounded));
  }

  const unsubscribe = store.subscribe((now, before) => {
    const runsOn = now.clock && before.clock && now.recorder === before.recorder;
    if (!runsOn) look();
  });
  look();
  return () => {
    unsubscribe();
    cancel?.();
  };
}
