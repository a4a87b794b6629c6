import type { Action } from '@kostky/rules';
import type { Cleanup } from '../cleanup.ts';
import type { Runtime } from '../types.ts';

const FRAME_MS = 16;
/** As much play as this may wait, which bridges the gaps between messages. */
const BUFFER_MS = 250;
/** The part of any more that each frame makes up. */
const CATCH_UP = 0.15;

/** A game that is played elsewhere. */
export interface Remote {
  add: (actions: readonly Action[]) => void;
  /** Plays all that waits at once. */
  finish: () => void;
  /** Drops all that waits. */
  clear: () => void;
  remove: Cleanup;
}

/** Plays a remote player's actions at the pace at which they were made. */
export function addRemote(runtime: Runtime, index: number): Remote {
  const waiting: Action[] = [];

  function play(ms: number): void {
    for (let action = waiting[0]; action; action = waiting[0]) {
      if (action.type === 'tick' && action.ms > ms) {
        waiting[0] = { type: 'tick', ms: action.ms - ms };
        return void runtime.apply(index, { type: 'tick', ms });
      }
      if (action.type === 'tick') ms -= action.ms;
      runtime.apply(index, waiting.shift()!);
    }
  }

  function act(passedMs: number): void {
    if (!passedMs || !waiting.length) return;
    const waitingMs = waiting.reduce((sum, action) => sum + (action.type === 'tick' ? action.ms : 0), 0);
    const excessMs = Math.max(0, waitingMs - passedMs - BUFFER_MS);
    play(passedMs + Math.ceil((excessMs * CATCH_UP * passedMs) / FRAME_MS));
  }

  return {
    add: (actions) => runtime.update(() => waiting.push(...actions)),
    finish: () => runtime.update(() => play(Infinity), 0),
    clear: () => runtime.update(() => (waiting.length = 0), 0),
    remove: runtime.addSource({ dueIn: () => (waiting.length ? FRAME_MS : Infinity), act }),
  };
}
