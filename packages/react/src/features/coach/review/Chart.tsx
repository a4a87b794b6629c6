import type { FullReview } from '@kostky/analysis/internal';
import { stackHeight } from '@kostky/rules/internal';
import { useMemo, type MouseEvent, type ReactElement } from 'react';
import { ROWS } from '../../../shared/game/stack.ts';
import type { Moment } from '../parts/moments.ts';
import { useCoachWords } from '../parts/use-words.ts';

interface ChartProps {
  review: FullReview;
  /** The moments that have a mark. */
  marked: readonly Moment[];
  chosen: Moment | undefined;
  onChoose: (moment: Moment) => void;
}

/** The stack's height after each piece. A press chooses the nearest mark; the buttons below do so by keyboard. */
export function Chart({ review: { turns }, marked, chosen, onChoose }: ChartProps): ReactElement {
  const { t } = useCoachWords();
  const first = turns[0]!.start.pieces;
  const { line, highest } = useMemo(() => {
    const heights = [turns[0]!.start, ...turns.map(({ end }) => end)].map(stackHeight);
    const points = heights.map((height, index) => `${index},${Math.max(0, ROWS - height)}`);
    return { line: `M${points.join('L')}`, highest: Math.max(...heights) };
  }, [turns]);
  const shareOf = ({ end }: Moment): number => (end.pieces - first) / turns.length;
  const xOf = (moment: Moment): string => `${100 * shareOf(moment)}%`;

  function chooseNearest({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const distance = (moment: Moment): number => Math.abs(left + shareOf(moment) * width - clientX);
    const [nearest] = [...marked].sort((a, b) => distance(a) - distance(b));
    if (nearest) onChoose(nearest);
  }

  return (
    <svg
      className="kostky-coach-chart"
      role="img"
      aria-label={t('review.chart', { rows: highest })}
      onClick={chooseNearest}
    >
      <svg viewBox={`0 0 ${turns.length} ${ROWS}`} preserveAspectRatio="none">
        <path className="kostky-coach-limit" d={`M0 0H${turns.length}M0 ${ROWS}H${turns.length}`} />
        <path className="kostky-coach-area" d={`${line}V${ROWS}H0z`} />
        <path className="kostky-coach-line" d={line} />
      </svg>
      {chosen && <line className="kostky-coach-cursor" x1={xOf(chosen)} x2={xOf(chosen)} y1="0" y2="100%" />}
      {marked.map((moment) => (
        <circle
          key={moment.end.pieces}
          className={`kostky-is-${moment.verdict}`}
          cx={xOf(moment)}
          cy={`${100 * Math.max(0, 1 - stackHeight(moment.end) / ROWS)}%`}
          r={moment === chosen ? 8 : marked.length > 40 ? 3 : 5}
        />
      ))}
    </svg>
  );
}
