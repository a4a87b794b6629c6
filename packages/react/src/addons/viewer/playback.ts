import { createStore, type StoreApi } from 'zustand/vanilla';
import type { TetrisAddon } from '../../core.ts';
import { reduce, type Action } from '../../engine.ts';
import { listen } from '../listen.ts';
import { windowOf } from '../page.ts';
import type { Place, Timeline } from './timeline.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** After a stalled main thread, the replay goes on from about where it was. */
const MAX_FRAME_MS = 250;
/** Beyond this many actions in a frame, the board jumps ahead and skips their effects. */
const MAX_FRAME_ACTIONS = 64;

export interface PlaybackState {
  playing: boolean;
  ended: boolean;
  speed: number;
}

export interface Playback {
  store: StoreApi<PlaybackState>;
  /** Shows the replay in the game, and pauses it whenever the tab is hidden, until the undo. */
  mount: () => () => void;
  /** Plays on, or from the start if it is at the end. */
  play: () => void;
  toggle: () => void;
  seek: (ms: number) => void;
  skip: (ms: number) => void;
  /** Pauses, and moves by a number of pieces. */
  step: (pieces: number) => void;
  /** Moves up or down `SPEEDS`. */
  changeSpeed: (steps: number) => void;
}

/** Drives a game from a timeline. It asks for frames only while it plays. */
export function createPlayback(addon: TetrisAddon, timeline: Timeline): Playback {
  const store = createStore<PlaybackState>(() => ({ playing: false, ended: false, speed: 1 }));
  let place = timeline.start;
  let view: Window | null = null;
  let frame = 0;
  let lastFrameAt: number | undefined;
  /** The engine takes whole milliseconds; the rest waits here. */
  let owedMs = 0;

  const isAtEnd = (): boolean => place.index === timeline.end.index;

  function jump(target: Place, playOn: boolean): void {
    place = target;
    const ended = isAtEnd();
    const playing = playOn && !ended;
    store.setState({ playing, ended });
    const shown = playing ? place.state : reduce(place.state, { type: 'pause' });
    addon.load(shown, [], { driver: 'replay' });
    view?.cancelAnimationFrame(frame);
    lastFrameAt = undefined;
    if (playing && view) frame = view.requestAnimationFrame(playFrame);
  }

  function playFrame(now: number): void {
    owedMs += Math.min(now - (lastFrameAt ?? now), MAX_FRAME_MS) * store.getState().speed;
    lastFrameAt = now;
    const ms = Math.floor(owedMs);
    owedMs -= ms;
    const actions: Action[] = [];
    place = timeline.advance(place, place.state.elapsedMs + ms, (action) => actions.push(action));
    if (isAtEnd() || actions.length > MAX_FRAME_ACTIONS) return jump(place, true);
    for (const action of actions) addon.drive('replay', action);
    frame = view!.requestAnimationFrame(playFrame);
  }

  const play = (): void => jump(isAtEnd() ? timeline.start : place, !view?.document.hidden);
  const pause = (): void => jump(place, false);
  const seek = (ms: number): void =>
    jump(ms > 0 ? timeline.atTime(ms) : timeline.start, store.getState().playing);

  return {
    store,
    mount() {
      view = windowOf(addon);
      const page = view.document;
      // Effects that were undone and run again leave it as it was.
      jump(place, store.getState().playing && !page.hidden);
      const stopListening = listen(page, ['visibilitychange'], () => page.hidden && pause());
      return () => {
        stopListening();
        view?.cancelAnimationFrame(frame);
      };
    },
    play,
    toggle: () => (store.getState().playing ? pause() : play()),
    seek,
    skip: (ms) => seek(place.state.elapsedMs + ms),
    step: (pieces) => jump(timeline.atPiece(place.state.pieces + pieces), false),
    changeSpeed: (steps) =>
      store.setState(({ speed }) => ({ speed: SPEEDS[SPEEDS.indexOf(speed) + steps] ?? speed })),
  };
}
