import type { ReactElement } from 'react';
import { useTetrisMessages } from '../../core.ts';
import { splitsOf, type Split } from './splits.ts';
import type { Summary } from './summary.ts';
import { formatSeconds, RESULTS_WORDS } from './words.ts';

/** Each split's two bars, as percentages of its column: where they begin, and how wide they are. */
const ALONE = { value: [18, 64] } as const;
const PAIRED = { value: [10, 50], best: [63, 27] } as const;

function Bars({ split, highest, paired }: { split: Split; highest: number; paired: boolean }): ReactElement {
  return (
    <svg className="kostky-bars" aria-hidden>
      {Object.entries(paired ? PAIRED : ALONE).map(([name, [x, width]]) => {
        const value = split[name as 'value' | 'best'];
        const height = value === undefined ? 0 : Math.max(3, (100 * value) / highest);
        return (
          <rect
            key={name}
            className={name === 'best' ? 'kostky-is-g' : 'kostky-is-i'}
            x={`${x}%`}
            y={`${100 - height}%`}
            width={`${width}%`}
            height={`${height}%`}
            rx={3}
          />
        );
      })}
    </svg>
  );
}

/** A game's splits beside those of the best game. A screen reader gets their figures as a list. */
export function SplitChart({
  game,
  best,
}: {
  game: Summary;
  best: Summary | undefined;
}): ReactElement | null {
  const translator = useTetrisMessages(RESULTS_WORDS);
  const { t, formatNumber, formatTime } = translator;
  const splits = splitsOf(game, best);
  const highest = Math.max(0, ...splits.flatMap((split) => [split.value ?? 0, split.best ?? 0]));
  if (!highest || splits.length < 2) return null;

  const format = (value: number | undefined): string =>
    value === undefined ? '–' : game.way ? formatSeconds(value, 1, translator) : formatNumber(value);
  const nameOf = ({ from, to }: Split): string =>
    game.way
      ? [...new Set([from + 1, to])].map((end) => formatNumber(end)).join('–')
      : formatTime(to).slice(0, -3);

  return (
    <div className="kostky-list kostky-tight">
      <div className="kostky-inline kostky-label">
        <span className="kostky-grow">{t(game.way ? 'results.timeSplits' : 'results.scoreSplits')}</span>
        {best && <span className="kostky-legend kostky-is-i" aria-hidden />}
        {best && <span aria-hidden>{t('results.thisGame')}</span>}
        {best && <span className="kostky-legend kostky-is-g" aria-hidden />}
        {best && <span aria-hidden>{t('results.best')}</span>}
      </div>
      <div role="list" className="kostky-splits" translate="no">
        {splits.map((split) => (
          <div key={split.from} role="listitem">
            <span className="kostky-note">{nameOf(split)}</span>
            <Bars split={split} highest={highest} paired={!!best} />
            <span className="kostky-figure">{format(split.value)}</span>
            {best && <span className="kostky-unseen">{`${t('results.best')}: ${format(split.best)}`}</span>}
          </div>
        ))}
      </div>
    </div>
  );
}
