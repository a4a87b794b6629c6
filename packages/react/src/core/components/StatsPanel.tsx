import { goalLeft } from '@kostky/rules';
import { modeOf } from '@kostky/rules/internal';
import { forwardRef, type ReactNode } from 'react';
import { piecesPerSecond } from '../messages/summary.ts';
import { useScene, useSnapshot } from '../store/context.ts';
import { withClass, type VariantProps } from './part.ts';
import { Timer } from './Timer.tsx';

type FigureName = 'score' | 'level' | 'lines' | 'linesLeft' | 'speed';

function Figure({ name }: { name: FigureName }): ReactNode {
  const { store, formatNumber } = useScene();
  const value = useSnapshot(store, ({ game }) =>
    name === 'linesLeft'
      ? ((goalLeft(game) as { lines?: number } | null)?.lines ?? 0)
      : // The speed is worked out on each lock, so that a shift renders nothing.
        game[name === 'speed' ? 'pieces' : name],
  );
  return name === 'speed'
    ? formatNumber(value && piecesPerSecond(store.runner.game), 2)
    : formatNumber(value);
}

/** Score, level, lines and status, or what the mode puts in their place. Each figure has a `data-stat`. */
export const StatsPanel = forwardRef<HTMLDivElement, VariantProps>(({ variant, ...props }, ref) => {
  const { store, t, status, driver } = useScene('<StatsPanel>');
  const { rankedBy, risingLevel, ms, lines, garbageRows } = useSnapshot(store, ({ game }) => modeOf(game));
  const compact = variant === 'compact';
  const pace = ms ? 'time' : risingLevel ? 'level' : 'speed';
  const progress = lines || garbageRows ? 'linesLeft' : 'lines';
  const names = compact
    ? ([rankedBy, progress === 'lines' ? pace : progress] as const)
    : ([rankedBy, pace, progress, 'status'] as const);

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
            {name === 'status' ? (
              t(driver === 'bot' ? 'demo' : status)
            ) : name === 'time' ? (
              <Timer />
            ) : (
              <Figure name={name} />
            )}
          </span>
        </div>
      ))}
    </div>
  );
});
