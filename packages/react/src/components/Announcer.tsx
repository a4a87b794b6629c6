import type { GameEvent, GameState } from '@kostky/engine';
import { useEffect, useRef, type ReactElement } from 'react';
import { describeFeats, describeResult } from '../messages/summary.ts';
import type { Translator } from '../messages/types.ts';
import { useTetrisMessages } from '../messages/use-messages.ts';
import type { GameStore } from '../store/game-store.ts';
import { addTo } from '../store/undo.ts';

function describe(event: GameEvent, state: GameState, translator: Translator): string[] {
  const { t } = translator;
  const feats = describeFeats(event, translator);
  switch (event.type) {
    case 'start':
    case 'resume':
      return [t('started')];
    case 'pause':
      return [t('pausedTitle')];
    case 'clear':
      return [t('lineCount', { count: event.rows.length }), ...feats];
    case 'gameOver':
      return [t(event.outcome === 'goal' ? 'goalTitle' : 'overTitle'), describeResult(state, translator)];
    default:
      return feats;
  }
}

/** Tells a screen reader what matters in the player's game, once for each action. */
export function Announcer({ store: { runner } }: { store: GameStore }): ReactElement {
  const translator = useTetrisMessages();
  const element = useRef<HTMLDivElement>(null);

  useEffect(
    () =>
      addTo(runner.eventListeners, (first, state) => {
        if (first !== state.events[0] || runner.session.driver !== 'player') return;
        const text = state.events.flatMap((event) => describe(event, state, translator)).join(', ');
        const region = element.current;
        // The same words twice running would not be read again.
        if (text && region) region.textContent = region.textContent === text ? `${text}.` : text;
      }),
    [runner, translator],
  );

  return <div ref={element} className="kostky-unseen" role="status" aria-live="polite" />;
}
