import { forwardRef, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useGameView } from '../hooks/context.ts';
import { useTouchScreen } from '../hooks/use-touch-screen.ts';
import { describeGoal, describeResult, piecesPerSecond } from '../messages/summary.ts';
import { AddonNodes } from './AddonBoundary.tsx';
import { Button } from './Button.tsx';
import { classNames, withClass, type VariantProps } from './part.ts';

function StartPrompt({ paused }: { paused: boolean }): ReactElement {
  const view = useGameView();
  const { t, formatKey, keyScope, preferences, options } = view;
  const byTouch = useTouchScreen();
  const key =
    keyScope !== 'none' && preferences.keys[paused ? 'pause' : 'start'].find((name) => name !== 'Escape');
  const keyText = key && t(paused ? 'pausedText' : 'readyText', { key: formatKey(key) });
  const text = byTouch ? !paused && t('readyTouchText') : keyText;

  return (
    <>
      <div className="kostky-title">{t(paused ? 'paused' : 'readyTitle')}</div>
      {options.goal && <div className="kostky-result">{describeGoal(options.goal, view)}</div>}
      {text && <div className="kostky-note">{text}</div>}
    </>
  );
}

function Ending({ compact }: { compact: boolean }): ReactElement {
  const view = useGameView();
  const { store, t, formatTime, formatNumber } = view;
  const game = useStore(store.slow, (state) => state.game);
  const title = game.outcome === 'goal' ? 'goalTitle' : compact ? 'compactOverTitle' : 'overTitle';
  const speed = t('finalSpeed', { speed: formatNumber(piecesPerSecond(game), 2) });

  return (
    <>
      <div className="kostky-title">{t(title)}</div>
      <div className="kostky-result">{describeResult(game, view)}</div>
      <div className="kostky-note">{`${t('lineCount', { count: game.lines })} · ${formatTime(game.elapsedMs)}\n${speed}`}</div>
    </>
  );
}

function CountdownNumber(): ReactElement {
  const beat = useStore(useGameView().store.slow, ({ session }) => session.countdown);
  return (
    <div key={beat} className="kostky-beat" translate="no">
      {beat}
    </div>
  );
}

/**
 * Covers its parent while the game is ready, paused or over, with the button that starts or resumes it. Children come
 * under that button. While a bot plays, only Start is left; during a countdown, only the number.
 */
export const Overlay = forwardRef<HTMLDivElement, VariantProps>(function Overlay(
  { variant, children, ...props },
  ref,
) {
  const { store, controls, t, screen } = useGameView('<Overlay>');
  const hasOwnResult = useStore(store.slow, ({ resultNodes }) => screen === 'over' && resultNodes.length > 0);
  if (screen === 'playing' || screen === 'replay') return null;
  const covers = screen !== 'bot' && screen !== 'countdown';

  return (
    <div
      {...withClass(
        classNames('kostky-overlay', !covers && 'kostky-clear', hasOwnResult && 'kostky-sheet'),
        props,
      )}
      ref={ref}
    >
      {screen === 'countdown' ? (
        <CountdownNumber />
      ) : (
        // The key recreates the text for each screen. A page that the browser has translated needs that.
        <div key={screen} className="kostky-notice">
          {screen === 'over' &&
            (hasOwnResult ? <AddonNodes list="resultNodes" /> : <Ending compact={variant === 'compact'} />)}
          {(screen === 'ready' || screen === 'paused') && <StartPrompt paused={screen === 'paused'} />}
          <Button className="kostky-primary" onClick={controls.start}>
            {t(screen === 'over' ? 'playAgain' : screen === 'paused' ? 'resume' : 'start')}
          </Button>
          {covers && <AddonNodes list="overlayNodes" />}
          {covers && children}
        </div>
      )}
    </div>
  );
});
