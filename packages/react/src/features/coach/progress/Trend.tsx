import type { ReactElement } from 'react';
import { useCoachWords } from '../parts/use-words.ts';
import { thinOut, trendOf, type Point } from './series.ts';

const MOST_POINTS = 40;

interface TrendProps {
  name: string;
  /** From the oldest on. */
  points: readonly Point[];
  format: (value: number) => string;
  lowerIsBetter?: boolean;
  /** Stands in place of the change. */
  note?: string | undefined;
}

function Line({ name, points, format }: TrendProps): ReactElement {
  const { t, locale } = useCoachWords();
  const values = thinOut(points, MOST_POINTS).map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const places = values.map((value, index) => ({
    x: (100 * index) / (values.length - 1),
    y: high > low ? (90 * (high - value)) / (high - low) : 50,
  }));
  const line = `M${places.map(({ x, y }) => `${x},${y}`).join('L')}`;
  const label = t('progress.chart', { name, first: format(values[0]!), last: format(values.at(-1)!) });
  const dateOf = ({ time }: Point): string =>
    new Date(time).toLocaleDateString(locale, { dateStyle: 'medium' });

  return (
    <>
      <div className="kostky-note kostky-minor kostky-coach-ends" aria-hidden translate="no">
        <span>{`${format(low)} – ${format(high)}`}</span>
      </div>
      <svg className="kostky-coach-chart" role="img" aria-label={label}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path className="kostky-coach-area" d={`${line}V100H0z`} />
          <path className="kostky-coach-line" d={line} />
        </svg>
        <circle className="kostky-is-highlight" cx="100%" cy={`${places.at(-1)!.y}%`} r={4} />
      </svg>
      <div className="kostky-note kostky-minor kostky-coach-ends">
        <span>{dateOf(points[0]!)}</span>
        <span>{dateOf(points.at(-1)!)}</span>
      </div>
    </>
  );
}

/** One figure: where it stands, whether it is getting better, and its line over the games. */
export function Trend(props: TrendProps): ReactElement {
  const { name, points, format, lowerIsBetter = false, note } = props;
  const { t } = useCoachWords();
  const { now, before, count } = trendOf(points);
  const gain = before === undefined ? 0 : lowerIsBetter ? before - now : now - before;
  const change = format(Math.abs(gain));
  const way = before === undefined ? 'tooFew' : change === format(0) ? 'same' : gain > 0 ? 'better' : 'worse';

  return (
    <div role="group" aria-label={name} className="kostky-tile kostky-list kostky-coach-trend">
      <div className="kostky-label" aria-hidden>
        {name}
      </div>
      <div className="kostky-figure" translate="no">
        {points.length ? format(now) : '–'}
      </div>
      <div className={way === 'better' && !note ? 'kostky-is-better' : 'kostky-note'}>
        {note ?? t(`progress.${way}`, { change })}
      </div>
      {points.length > 1 && <Line {...props} />}
      {before !== undefined && (
        <div className="kostky-note kostky-minor">{t('progress.compared', { count })}</div>
      )}
    </div>
  );
}
