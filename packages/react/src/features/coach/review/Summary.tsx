import type { FullReview } from '@kostky/analysis/internal';
import type { ReactElement } from 'react';
import { useTetrisMessages } from '../../../core.ts';
import { gameOptions } from '../../../engine.ts';
import { isTimed, kindOf } from '../../../shared/game/game-kind.ts';
import { describeAim } from '../../viewer/describe-kind.ts';
import { VIEWER_WORDS } from '../../viewer/words.ts';
import { formatPercent, useCoachWords } from '../parts/use-words.ts';

const COUNTED = ['best', 'inaccuracy', 'mistake', 'blunder'] as const;

/** The accuracy, how many pieces got each verdict, and what was played. */
export function Summary({ review: { accuracy, turns, end } }: { review: FullReview }): ReactElement {
  const words = useCoachWords();
  const { t, formatNumber, formatTime } = words;
  const names = useTetrisMessages(VIEWER_WORDS);
  const options = gameOptions(end);
  const kind = kindOf(options);
  const byTime = options.versus || isTimed({ ...kind, outcome: end.outcome });
  const facts = [
    options.versus ? t('review.match') : describeAim(kind, names),
    names.t('replay.goalPieces', { count: end.pieces }),
    byTime ? formatTime(end.elapsedMs) : t('pointCount', { count: end.score }),
  ];

  const figure = (label: string, value: string, className?: string): ReactElement => (
    <div key={label} className={className}>
      <div className="kostky-label">{label}</div>
      <div className="kostky-figure" translate="no">
        {value}
      </div>
    </div>
  );

  return (
    <div className="kostky-coach-summary">
      {figure(t('review.accuracy'), formatPercent(accuracy, words), 'kostky-coach-accuracy')}
      <div className="kostky-coach-counts">
        {COUNTED.map((name) =>
          figure(
            t(`review.count.${name}`),
            formatNumber(turns.filter(({ verdict }) => verdict === name).length),
          ),
        )}
      </div>
      <div className="kostky-note kostky-coach-facts">{facts.join(' · ')}</div>
    </div>
  );
}
