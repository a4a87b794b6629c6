import { cleanUpAll, isLive } from '@kostky/runtime';
import { useRef, type ReactElement } from 'react';
import { warnIfUnstyled } from '../dom/stylesheet.ts';
import { useGameView } from '../hooks/context.ts';
import { useBrowserLayoutEffect, useLatest } from '../hooks/react-tools.ts';
import { announce } from '../messages/announce.ts';

/** Tells a screen reader what happens in the player's game. */
export function LiveRegion(): ReactElement {
  const view = useGameView();
  const { store } = view;
  const latest = useLatest(view);
  const element = useRef<HTMLDivElement>(null);

  useBrowserLayoutEffect(() => {
    const region = element.current!;
    let saysPlaying = false;
    return cleanUpAll(
      warnIfUnstyled(region),
      store.on('action', ({ type }, game, { driver }) => {
        if (driver !== 'player' || !game.events.length) return;
        if (announce(region, game, latest.current)) saysPlaying = type === 'start' || type === 'resume';
      }),
      // A game can stop with no event, as the winner's does in a match.
      store.slow.subscribe(({ game, session }) => {
        if (saysPlaying && !isLive(game, session)) region.textContent = '';
      }),
    );
  }, [latest, store]);

  return <div ref={element} className="kostky-unseen" role="status" aria-live="polite" />;
}
