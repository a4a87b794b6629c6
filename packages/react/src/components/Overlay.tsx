import { forwardRef, Fragment, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { describeResult, piecesPerSecond } from '../messages/summary.ts';
import { useTetrisMessages } from '../messages/use-messages.ts';
import { useGame } from '../store/context.ts';
import { useTetrisState } from '../store/hooks.ts';
import { useTetrisPreferences } from '../store/preferences.ts';
import { Button } from './Button.tsx';
import { withClass, type VariantProps } from './part.ts';

function Result({ compact }: { compact: boolean }): ReactElement {
  const translator = useTetrisMessages();
  const { t, formatTime, formatNumber } = translator;
  const [title, result, ...details] = useTetrisState((state) => [
    t(state.outcome === 'goal' ? 'goalTitle' : compact ? 'compactOverTitle' : 'overTitle'),
    describeResult(state, translator),
    `${t('lineCount', { count: state.lines })} · ${formatTime(state.elapsedMs)}`,
    t('finalSpeed', { speed: formatNumber(piecesPerSecond(state), 2) }),
  ]);

  return (
    <>
      <div className="kostky-title">{title}</div>
      <div className="kostky-result">{result}</div>
      <div className="kostky-note">
        {details[0]}
        <br />
        {details[1]}
      </div>
    </>
  );
}

/**
 * Covers its parent while the game is ready, paused or over, with the button that goes on. Children come
 * under that button. While a bot plays, only Start is left.
 */
export const Overlay = forwardRef<HTMLDivElement, VariantProps>(function Overlay(
  { variant, children, ...props },
  ref,
) {
  const { store, keyScope } = useGame('<Overlay>');
  const { t, formatKey } = useTetrisMessages();
  const { keys } = useTetrisPreferences().preferences;
  const nodes = useStore(store.view, (snapshot) => snapshot.overlayNodes);
  const screen = useTetrisState(({ status }, { driver }) => (driver === 'player' ? status : driver));
  if (screen === 'playing' || screen === 'replay') return null;

  const waiting = screen === 'ready' || screen === 'paused';
  const key = screen === 'paused' ? keys.pause.find((name) => name !== 'Escape') : keys.start[0];

  return (
    <div {...withClass(screen === 'bot' ? 'kostky-overlay kostky-clear' : 'kostky-overlay', props)} ref={ref}>
      {screen === 'over' && <Result compact={variant === 'compact'} />}
      {waiting && <div className="kostky-title">{t(`${screen}Title`)}</div>}
      {waiting && key && keyScope !== 'none' && (
        <div className="kostky-note">{t(`${screen}Text`, { key: formatKey(key) })}</div>
      )}
      <Button kind="kostky-primary" onClick={store.start}>
        {t(screen === 'over' ? 'playAgain' : screen === 'paused' ? 'resume' : 'start')}
      </Button>
      {screen !== 'bot' && nodes.map(([id, node]) => <Fragment key={id}>{node}</Fragment>)}
      {screen !== 'bot' && children}
    </div>
  );
});
