import { forwardRef } from 'react';
import { describeResult, piecesPerSecond } from '../messages/summary.ts';
import { useScene, useSnapshot } from '../store/context.ts';
import { Button } from './Button.tsx';
import { withClass, type VariantProps } from './part.ts';

/**
 * Covers its parent while the game is ready, paused or over, with the button that goes on. Children come
 * under that button. While a bot plays, only Start is left.
 */
export const Overlay = forwardRef<HTMLDivElement, VariantProps>(({ variant, ...props }, ref) => {
  const scene = useScene('<Overlay>');
  const { store, t, screen, keyScope, preferences } = scene;
  const nodes = useSnapshot(store, (snapshot) => snapshot.overlayNodes);
  const ended = useSnapshot(store, ({ game }) => screen === 'over' && game.outcome && game);
  if (screen === 'playing' || screen === 'replay') return null;

  const paused = screen === 'paused';
  const covers = screen !== 'bot';
  const key =
    keyScope !== 'none' && preferences.keys[paused ? 'pause' : 'start'].find((name) => name !== 'Escape');
  const endTitle =
    ended &&
    (ended.outcome === 'goal' ? 'goalTitle' : variant === 'compact' ? 'compactOverTitle' : 'overTitle');

  return (
    <div {...withClass(covers ? 'kostky-overlay' : 'kostky-overlay kostky-clear', props)} ref={ref}>
      {covers && (
        <>
          <div className="kostky-title">{t(endTitle || (paused ? 'paused' : 'readyTitle'))}</div>
          {ended && <div className="kostky-result">{describeResult(ended, scene)}</div>}
          <div className="kostky-note">
            {ended
              ? `${t('lineCount', { count: ended.lines })} · ${scene.formatTime(ended.elapsedMs)}\n${t('finalSpeed', { speed: scene.formatNumber(piecesPerSecond(ended), 2) })}`
              : key && t(paused ? 'pausedText' : 'readyText', { key: scene.formatKey(key) })}
          </div>
        </>
      )}
      <Button kind="kostky-primary" onClick={store.controls.start}>
        {t(ended ? 'playAgain' : paused ? 'resume' : 'start')}
      </Button>
      {covers && nodes}
      {covers && props.children}
    </div>
  );
});
