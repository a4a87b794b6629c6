import type { GameState } from '@kostky/rules';
import { cleanUpAll, type Cleanup } from '../cleanup.ts';
import { createPlay, isTimed } from '../play.ts';
import type { Moment, Timeline } from '../timeline.ts';
import type { Runtime } from '../types.ts';

/** Past this many actions or this much time at once, the game jumps ahead and skips their effects. */
const MAX_STEP_ACTIONS = 64;
const MAX_STEP_MS = 500;
/** How often a rival moves on. */
const RIVAL_STEP_MS = 50;

/** A position in a timeline, shown as one game of a runtime. */
export interface Cursor {
  moment: () => Moment;
  /** `shown` may stand in for the moment's own state. */
  jump: (moment: Moment, shown?: GameState) => void;
  /** Plays on, or jumps, to a time. */
  moveTo: (ms: number) => void;
}

export function createCursor(runtime: Runtime, index: number, timeline: Timeline): Cursor {
  let moment = timeline.start;

  function jump(target: Moment, shown = target.state): void {
    moment = target;
    runtime.set(index, createPlay(shown, 'replay'));
  }

  function moveTo(ms: number): void {
    const stepMs = ms - moment.state.elapsedMs;
    if (stepMs >= 0 && moment.index === timeline.end.index) return;
    if (stepMs < 0 || stepMs > MAX_STEP_MS || timeline.hasMoreThan(MAX_STEP_ACTIONS, moment, ms)) {
      return jump(timeline.atTime(ms));
    }
    moment = timeline.advance(moment, ms, (_, action) => {
      runtime.apply(index, action);
      return runtime.play(index).game;
    });
  }

  return { moment: () => moment, jump, moveTo };
}

/** Adds a game that a replay plays, and keeps it at the first game's time through pauses, restarts and undo. */
export function addRival(runtime: Runtime, index: number, timeline: Timeline): Cleanup {
  const cursor = createCursor(runtime, index, timeline);
  cursor.jump(timeline.start);

  const removeSource = runtime.addSource({
    dueIn: () => (isTimed(runtime.play(0)) ? RIVAL_STEP_MS : Infinity),
    act() {
      const { status, elapsedMs } = runtime.play(0).game;
      if (status !== 'ready') cursor.moveTo(elapsedMs);
      else if (cursor.moment() !== timeline.start) cursor.jump(timeline.start);
    },
  });
  return cleanUpAll(removeSource, () => runtime.remove(index));
}
