import { forwardRef, useEffect, useState } from 'react';
import { useGameView } from '../hooks/context.ts';
import { useLatest } from '../hooks/react-tools.ts';
import { describeFeats, type Feat } from '../messages/summary.ts';
import { withClass, type VariantProps } from './part.ts';

/**
 * Names a spin, a combo, a back-to-back, a perfect clear or a new level for a moment. `Board` has its own, over the
 * stack; the arena's variant stands wherever it is put, and counts the rows too.
 */
export const Feats = forwardRef<HTMLDivElement, VariantProps>(function Feats({ variant, ...props }, ref) {
  const view = useGameView('<Feats>');
  const { store, status, preferences } = view;
  const latest = useLatest(view);
  const isArena = variant === 'arena';
  const [shown, setShown] = useState<{ key: number; feats: Feat[] } | null>(null);
  if (shown && status !== 'playing') setShown(null);

  useEffect(
    () =>
      store.on('action', (_, game) => {
        const { events } = game;
        if (!events.length) return;
        const all = describeFeats(events, latest.current);
        const isBig = events.some((event) => event.type === 'clear' && event.rows.length > 1);
        const feats = all.filter(({ kind }) => kind !== 'lines' || (isArena && (isBig || all.length > 1)));
        if (feats.length) setShown({ key: game.pieces, feats });
        else if (events[0]?.type === 'start') setShown(null);
      }),
    [store, latest, isArena],
  );

  return (
    // The live region says the same.
    <div
      aria-hidden
      {...withClass(isArena ? 'kostky-feats' : 'kostky-feats kostky-caption', props)}
      ref={ref}
    >
      {shown && (isArena || preferences.effects !== 0) && (
        <div key={shown.key}>
          {shown.feats.map(({ kind, text }, index) => (
            <div key={index} className={`kostky-feat-${kind}`}>
              {text}
            </div>
          ))}
        </div>
      )}
    </div>
  );
});
