import { cleanUpAll, createPlayback, type Playback, type Timeline } from '@kostky/runtime';
import { useContext, useEffect, useImperativeHandle, useMemo, useRef } from 'react';
import { listen } from '../../core/dom/listen.ts';
import { useGameStore } from '../../core/hooks/context.ts';
import { watchSight } from '../../shared/game/sight.ts';
import { HandleContext } from './handle.ts';

/** Where a playback begins: once so many pieces have locked, or at a time. */
interface Start {
  fromPiece?: number | undefined;
  fromMs?: number;
}

/**
 * Plays `timelines` in the games of the nearest runtime. A hidden tab pauses it, and out of sight it waits.
 * The speed outlasts a change of them.
 */
export function usePlayback(
  timelines: readonly Timeline[],
  autoPlay: boolean,
  { fromPiece = 0, fromMs = 0 }: Start = {},
): Playback {
  const { runtime, getState } = useGameStore('<ReplayViewer>');
  const speed = useRef(1);
  const playback = useMemo(() => createPlayback(runtime, timelines), [runtime, timelines]);
  const placed = useRef<Playback>(undefined);
  const autoPlayed = useRef<Playback>(undefined);
  const waiting = useRef<Playback>(undefined);

  useEffect(() => {
    const { root } = getState();
    const page = root?.ownerDocument ?? document;
    let isInSight = true;

    function followSight(): void {
      const { playing } = playback.store.getState();
      const isSeen = isInSight && !page.hidden;
      if (playing && !isSeen) {
        waiting.current = page.hidden ? undefined : playback;
        playback.pause();
      } else if (isSeen && waiting.current === playback) {
        waiting.current = undefined;
        playback.play();
      }
    }

    playback.store.setState({ speed: speed.current });
    return cleanUpAll(
      playback.mount(),
      watchSight(root, (isNow) => {
        isInSight = isNow;
        followSight();
      }),
      runtime.subscribe(followSight),
      listen(page, { visibilitychange: followSight }),
      () => {
        speed.current = playback.store.getState().speed;
      },
    );
  }, [runtime, getState, playback]);

  useEffect(() => {
    if (placed.current !== playback) {
      if (fromPiece) playback.step(fromPiece);
      if (fromMs) playback.seek(fromMs);
    }
    placed.current = playback;
    // From the end it would play from the start, which is not the moment that was asked for.
    const isPastEnd = fromMs && playback.store.getState().ended;
    if (autoPlay && autoPlayed.current !== playback && !isPastEnd) playback.play();
    autoPlayed.current = autoPlay ? playback : undefined;
  }, [playback, autoPlay, fromPiece, fromMs]);

  useImperativeHandle(
    useContext(HandleContext),
    () => ({
      play() {
        autoPlayed.current = playback;
        playback.play();
      },
      pause() {
        autoPlayed.current = playback;
        waiting.current = undefined;
        playback.pause();
      },
      seek(ms) {
        placed.current = playback;
        playback.seek(Math.round(ms));
      },
    }),
    [playback],
  );

  return playback;
}
