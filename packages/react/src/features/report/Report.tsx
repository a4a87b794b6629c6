import { useMemo, type ReactElement } from 'react';
import { useTetrisMessages } from '../../core.ts';
import { SplitChart } from './SplitChart.tsx';
import { CLEAR_KINDS, summarize } from './summary.ts';
import { RESULTS_WORDS } from './words.ts';

export interface ResultFigure {
  label: string;
  value: string;
}

interface ReportProps {
  replay: string | null;
  /** The replay of the game to compare with. */
  bestReplay?: string | null;
  /** Presses a piece. A replay does not hold them, so only a game that was just played has them. */
  presses?: number;
  extraFigures?: readonly ResultFigure[];
}

/** What a replay says of how its game was played. */
export function Report({ replay, bestReplay, presses, extraFigures = [] }: ReportProps): ReactElement | null {
  const { t, formatNumber } = useTetrisMessages(RESULTS_WORDS);
  const game = useMemo(() => summarize(replay), [replay]);
  const best = useMemo(() => summarize(bestReplay), [bestReplay]);
  if (!game) return null;

  const { pieces, elapsedMs, clears } = game;
  const kinds = CLEAR_KINDS.filter((kind) => clears[kind]);
  const figures: ResultFigure[] = [
    { label: t('results.pieces'), value: formatNumber(pieces) },
    { label: t('results.speed'), value: formatNumber(elapsedMs && (pieces * 1000) / elapsedMs, 2) },
    ...(presses ? [{ label: t('results.presses'), value: formatNumber(presses, 1) }] : []),
    ...extraFigures,
  ];

  return (
    <div className="kostky-list kostky-details">
      <div className="kostky-details-figures">
        {figures.map(({ label, value }) => (
          <div key={label}>
            <div className="kostky-label">{label}</div>
            <div className="kostky-figure" translate="no">
              {value}
            </div>
          </div>
        ))}
      </div>
      {kinds.length > 0 && (
        <div role="list" className="kostky-row kostky-tight kostky-minor">
          {kinds.map((kind) => (
            <div key={kind} role="listitem" className="kostky-tile kostky-inline">
              <span>{t(`results.${kind}`)}</span>
              <span className="kostky-figure" translate="no">{`${formatNumber(clears[kind])}×`}</span>
            </div>
          ))}
        </div>
      )}
      <SplitChart game={game} best={best} />
    </div>
  );
}
