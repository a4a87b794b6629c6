import { goalLeft, type GameState } from '@kostky/engine';
import { modeOf } from '@kostky/engine/internal';
import { forwardRef, useRef, type ReactElement } from 'react';
import { piecesPerSecond } from '../messages/summary.ts';
import { useTetrisMessages } from '../messages/use-messages.ts';
import { useGame } from '../store/context.ts';
import { useTetrisState } from '../store/hooks.ts';
import { withClass, type VariantProps } from './part.ts';
import { Timer } from './Timer.tsx';

type StatName = 'score' | 'level' | 'lines' | 'linesLeft' | 'time' | 'speed' | 'status';

/** What matters in the mode, the most important first. */
function chooseStats(state: GameState, compact: boolean): StatName[] {
  const { rankedBy, risingLevel } = modeOf(state);
  const goal = goalLeft(state) ?? {};
  const lines = 'lines' in goal ? 'linesLeft' : 'lines';
  const pace = 'ms' in goal ? 'time' : risingLevel ? 'level' : 'speed';
  if (!compact) return [rankedBy, pace, lines, 'status'];
  return [rankedBy, pace !== 'speed' && pace, lines !== 'lines' && lines].filter(
    (name) => name !== false,
  ) as StatName[];
}

function Figure({ name }: { name: Exclude<StatName, 'time'> }): ReactElement {
  const { t, formatNumber } = useTetrisMessages();
  const speed = useRef({ pieces: 0, value: 0 });
  const value = useTetrisState((state, { driver }) => {
    if (name === 'status') return driver === 'bot' ? 'demo' : state.status;
    if (name === 'linesLeft') return (goalLeft(state) as { lines?: number } | null)?.lines ?? 0;
    if (name !== 'speed') return state[name];
    // Worked out on each lock, so that a shift renders nothing.
    if (state.pieces !== speed.current.pieces)
      speed.current = { pieces: state.pieces, value: piecesPerSecond(state) };
    return speed.current.value;
  });
  return <>{typeof value === 'string' ? t(value) : formatNumber(value, name === 'speed' ? 2 : 0)}</>;
}

/** Score, level, lines and status, or what the mode puts in their place. Each figure has a `data-stat`. */
export const StatsPanel = forwardRef<HTMLDivElement, VariantProps>(function StatsPanel(
  { variant, ...props },
  ref,
) {
  useGame('<StatsPanel>');
  const { t } = useTetrisMessages();
  const compact = variant === 'compact';
  const names = useTetrisState((state) => chooseStats(state, compact));

  return (
    <div {...withClass(compact ? 'kostky-line' : 'kostky-stats', props)} ref={ref}>
      {names.map((name) => (
        <div key={name} className={compact ? undefined : 'kostky-tile'}>
          {compact ? (
            `${t(name === 'level' ? 'compactLevel' : name)}: `
          ) : (
            <div className="kostky-label">{t(name)}</div>
          )}
          <span className="kostky-figure" data-stat={name}>
            {name === 'time' ? <Timer /> : <Figure name={name} />}
          </span>
        </div>
      ))}
    </div>
  );
});
