import type { Step } from '@kostky/protocol';

const FRAME_MS = 16;
/** As much as this may wait, which bridges the gaps between batches. */
const CUSHION_MS = 250;
/** The part of any more that each frame makes up. */
const CATCH_UP = 0.15;

export interface Follower {
  add: (steps: Step[]) => void;
  /** Plays all that waits at once. */
  finish: () => void;
  stop: () => void;
}

/** Plays relayed steps at the pace at which they were made. It has a timer only while some wait. */
export function createFollower(apply: (step: Step) => void): Follower {
  const waiting: Step[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let playedAt = 0;

  function play(ms: number): void {
    for (let step = waiting[0]; step; step = waiting[0]) {
      if (step.type === 'tick' && step.ms > ms) {
        waiting[0] = { type: 'tick', ms: step.ms - ms };
        return apply({ type: 'tick', ms });
      }
      if (step.type === 'tick') ms -= step.ms;
      apply(waiting.shift()!);
    }
  }

  function frame(): void {
    const waitingMs = waiting.reduce((sum, step) => sum + (step.type === 'tick' ? step.ms : 0), 0);
    const passedMs = Math.floor(performance.now() - playedAt);
    playedAt += passedMs;
    play(passedMs + Math.ceil(Math.max(0, waitingMs - passedMs - CUSHION_MS) * CATCH_UP));
    timer = waiting.length ? setTimeout(frame, FRAME_MS) : undefined;
  }

  return {
    add(steps) {
      waiting.push(...steps);
      if (timer !== undefined) return;
      playedAt = performance.now();
      timer = setTimeout(frame, FRAME_MS);
    },
    finish: () => play(Infinity),
    stop() {
      clearTimeout(timer);
      timer = undefined;
      waiting.length = 0;
    },
  };
}
