import { reviewInSteps, type FullReview } from '@kostky/analysis/internal';
import { runInSlices, type Cleanup, type Runtime } from '@kostky/runtime';
import type { Result } from '../../../engine.ts';

/** No game runs meanwhile, so a slice may take most of a frame. */
const SLICE_MS = 10;

/** Reviews a game without freezing the page. `onProgress` hears each whole per cent. */
export function runReview(
  runtime: Runtime,
  replay: string,
  onDone: (result: Result<FullReview>) => void,
  onProgress?: (percent: number) => void,
): Cleanup {
  const steps = reviewInSteps(replay);
  let told = 0;
  function next(): ReturnType<typeof steps.next> {
    const step = steps.next();
    const percent = step.done ? told : Math.floor(step.value * 100);
    if (percent > told) onProgress?.((told = percent));
    return step;
  }
  return runInSlices(runtime, { next }, onDone, SLICE_MS);
}
