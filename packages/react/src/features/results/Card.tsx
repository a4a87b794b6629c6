import type { ReactElement } from 'react';
import { useTetrisMessages } from '../../core.ts';
import { useGameStore } from '../../core/hooks/context.ts';
import { isTimed } from '../../shared/game/game-kind.ts';
import type { Entry } from '../../shared/storage/entry.ts';
import { useRecordsDatabase } from '../records/use-records.ts';
import { Report } from '../report/Report.tsx';
import { formatSeconds, RESULTS_WORDS, signed } from '../report/words.ts';
import { describeAim } from '../viewer/describe-kind.ts';
import { VIEWER_WORDS } from '../viewer/words.ts';
import { useExtraFigures } from './extra-figures.ts';
import { useComparison } from './use-comparison.ts';

/** How far a game is from the best, if the same figure judges both. */
function Distance({ entry, best }: { entry: Entry; best: Entry }): ReactElement | null {
  const translator = useTetrisMessages(RESULTS_WORDS);
  const word = useRecordsDatabase() ? 'results.againstBest' : 'results.againstVisit';
  const timed = isTimed(best);
  if (timed !== isTimed(entry)) return null;
  const difference = timed ? entry.elapsedMs - best.elapsedMs : entry.score - best.score;
  const size = Math.abs(difference);
  const distance = signed(
    difference,
    timed ? formatSeconds(size, 2, translator) : translator.formatNumber(size),
  );
  const isAhead = timed ? difference < 0 : difference > 0;

  return (
    <span className={isAhead ? 'kostky-ahead' : 'kostky-note'} translate="no">
      {translator.t(word, { distance })}
    </span>
  );
}

export function Card({ entry }: { entry: Entry }): ReactElement {
  const { t, formatTime, formatNumber } = useTetrisMessages(RESULTS_WORDS);
  const aim = describeAim(entry, useTetrisMessages(VIEWER_WORDS));
  const extraFigures = useExtraFigures();
  const { best, isRecord } = useComparison(entry);
  const presses = useGameStore('<Results>').getState().log.pressesPerPiece();
  const timed = isTimed(entry);
  // Without the records, an earlier visit may have had a better game.
  const praise = useRecordsDatabase() ? 'results.record' : 'results.visitBest';
  const ending = t(isRecord ? praise : entry.outcome === 'goal' ? 'goalTitle' : 'overTitle');
  const others = [
    t('lineCount', { count: entry.lines }),
    timed ? t('pointCount', { count: entry.score }) : formatTime(entry.elapsedMs),
    ...(entry.assisted ? [t('results.assisted')] : []),
  ];

  return (
    <div className="kostky-list kostky-results">
      <div>
        <div key={ending} className="kostky-label kostky-results-title">{`${ending} · ${aim}`}</div>
        <div className="kostky-results-head">
          <span className="kostky-figure" data-stat="result" translate="no">
            {timed ? formatTime(entry.elapsedMs) : formatNumber(entry.score)}
          </span>
          {!timed && (
            <span className="kostky-results-unit">{t('results.points', { count: entry.score })}</span>
          )}
          {best && <Distance entry={entry} best={best} />}
        </div>
        <div className="kostky-note">{others.join(' · ')}</div>
      </div>
      <Report replay={entry.replay} bestReplay={best?.replay} presses={presses} extraFigures={extraFigures} />
    </div>
  );
}
