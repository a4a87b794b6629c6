import { cleanUpAll, createPlayback, type Playback, type Timeline } from '@kostky/runtime';
import { useEffect, useMemo, useRef } from 'react';
import { listen } from '../../core/dom/listen.ts';
import { useGameStore } from '../../core/hooks/context.ts';

/** Plays `timelines` in the games of the nearest runtime, and never in a hidden tab. The speed outlasts a change of them. */
export function usePlayback(timelines: readonly Timeline[], autoPlay: boolean, fromPiece = 0): Playback {
  const { runtime, getState } = useGameStore('<ReplayViewer>');
  const speed = useRef(1);
  const playback = useMemo(() => createPlayback(runtime, timelines), [runtime, timelines]);
  const autoPlayed = useRef<Playback>(undefined);

  useEffect(() => {
    const page = getState().root?.ownerDocument ?? document;
    const pauseIfHidden = (): void =>
      void (page.hidden && playback.store.getState().playing && playback.pause());
    playback.store.setState({ speed: speed.current });
    const unmount = playback.mount();
    pauseIfHidden();
    return cleanUpAll(
      unmount,
      runtime.subscribe(pauseIfHidden),
      listen(page, { visibilitychange: pauseIfHidden }),
      () => {
        speed.current = playback.store.getState().speed;
      },
    );
  }, [runtime, getState, playback]);

  useEffect(() => {
    if (fromPiece && autoPlayed.current !== playback) playback.step(fromPiece);
    if (autoPlay && autoPlayed.current !== playback) playback.play();
    autoPlayed.current = autoPlay ? playback : undefined;
  }, [playback, autoPlay, fromPiece]);

  return playback;
}
