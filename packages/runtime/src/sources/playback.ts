import { reduce } from '@kostky/rules';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Cleanup } from '../cleanup.ts';
import type { Moment, Timeline } from '../timeline.ts';
import type { Runtime } from '../types.ts';
import { createCursor } from './replay.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

const FRAME_MS = 16;

export interface PlaybackState {
  playing: boolean;
  ended: boolean;
  speed: number;
}

/** What a viewer's controls do. */
export interface Playback {
  store: StoreApi<PlaybackState>;
  /** Shows the replays in the runtime's games, until the cleanup. */
  mount: () => Cleanup;
  /** Plays on, or from the start if it is at the end. */
  play: () => void;
  pause: () => void;
  toggle: () => void;
  seek: (ms: number) => void;
  skip: (ms: number) => void;
  /** Pauses, and moves by a number of pieces. */
  step: (pieces: number) => void;
  /** Moves up or down `SPEEDS`. */
  changeSpeed: (steps: number) => void;
}

/** Plays a timeline in each game of the runtime. The others keep to the first one's time, and end with it. */
export function createPlayback(runtime: Runtime, timelines: readonly Timeline[]): Playback {
  const store = createStore<PlaybackState>(() => ({ playing: false, ended: false, speed: 1 }));
  const cursors = timelines.map((timeline, index) => createCursor(runtime, index, timeline));
  const [first, timeline] = [cursors[0]!, timelines[0]!];
  /** The engine takes whole milliseconds; the rest waits here. */
  let owedMs = 0;

  const isAtEnd = ({ index } = first.moment()): boolean => index === timeline.end.index;

  /** Where another game stands when the first is at `moment`. */
  function momentIn(other: Timeline, moment: Moment): Moment {
    if (isAtEnd(moment)) return other.end;
    return moment === timeline.start ? other.start : other.atTime(moment.state.elapsedMs);
  }

  const jump = (target: Moment, playsOn = store.getState().playing): void =>
    runtime.update(() => {
      const ended = isAtEnd(target);
      const playing = playsOn && !ended;
      store.setState({ playing, ended });
      cursors.forEach((cursor, index) => {
        const moment = index ? momentIn(timelines[index]!, target) : target;
        cursor.jump(moment, playing ? moment.state : reduce(moment.state, { type: 'pause' }));
      });
    }, 0);

  function act(passedMs: number): void {
    const { playing, speed } = store.getState();
    if (!playing || !passedMs) return;
    owedMs += passedMs * speed;
    const untilMs = first.moment().state.elapsedMs + Math.floor(owedMs);
    owedMs %= 1;
    for (const cursor of cursors) cursor.moveTo(untilMs);
    if (isAtEnd()) pause();
  }

  const play = (): void => jump(isAtEnd() ? timeline.start : first.moment(), true);
  const pause = (): void => jump(first.moment(), false);
  const seek = (ms: number): void => jump(ms > 0 ? timeline.atTime(ms) : timeline.start);

  return {
    store,
    mount() {
      // Effects that were undone and run again leave it as it was.
      jump(first.moment());
      return runtime.addSource({ dueIn: () => (store.getState().playing ? FRAME_MS : Infinity), act });
    },
    play,
    pause,
    toggle: () => (store.getState().playing ? pause() : play()),
    seek,
    skip: (ms) => seek(first.moment().state.elapsedMs + ms),
    step: (pieces) => jump(timeline.atPiece(first.moment().state.pieces + pieces), false),
    changeSpeed: (steps) =>
      store.setState(({ speed }) => ({ speed: SPEEDS[SPEEDS.indexOf(speed) + steps] ?? speed })),
  };
}
