import { createContext, type Ref } from 'react';

/** What the `ref` of a `ReplayViewer` holds. With a bad replay its methods do nothing. */
export interface ReplayViewerHandle {
  /** Plays on, or from the start if it is at the end. Out of sight, it waits until the reader scrolls to it. */
  play: () => void;
  pause: () => void;
  /** Goes to this many milliseconds of the game's time. It keeps playing if it was. */
  seek: (ms: number) => void;
}

/** The playback below puts its controls here. */
export const HandleContext = createContext<Ref<ReplayViewerHandle>>(null);
