import type { FullReview } from '@kostky/analysis/internal';
import { useMemo, useState, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { Button, IconButton } from '../../../core/components/Button.tsx';
import { LEFT_ICON, RIGHT_ICON } from '../../../core/components/icons.ts';
import { heldPiece, nextPieces } from '../../../engine.ts';
import { PieceRow } from '../../training/parts/PieceRow.tsx';
import { InnerViewer } from '../../viewer/InnerViewer.tsx';
import { describeFault, describeFix } from '../parts/explain.ts';
import { costliestOf, isMistake, momentsOf, type Moment } from '../parts/moments.ts';
import { useReturnFocus } from '../parts/use-return-focus.ts';
import { useCoachWords } from '../parts/use-words.ts';
import { Boards } from './Boards.tsx';
import { Chart } from './Chart.tsx';
import { Retry } from './Retry.tsx';
import { Summary } from './Summary.tsx';

function Verdict({ moment: { end, verdict, advice } }: { moment: Moment }): ReactElement {
  const { t } = useCoachWords();
  return (
    <>
      <span>{t('review.piece', { number: end.pieces })}</span>{' '}
      <span className={`kostky-is-${verdict}`}>
        {t(advice.isSlip ? 'review.slip' : (`review.${verdict}` as 'review.mistake'))}
      </span>
    </>
  );
}

interface ExplanationProps {
  moment: Moment;
  marked: readonly Moment[];
  onChoose: (moment: Moment) => void;
  children: ReactNode;
}

function Explanation({ moment, marked, onChoose, children }: ExplanationProps): ReactElement {
  const words = useCoachWords();
  const { t } = words;
  const [held, coming] = [heldPiece(moment.start), nextPieces(moment.start).join('')];

  // At its limit a button stays enabled, so that it keeps focus.
  function stepper(icon: string, label: string, step: number): ReactElement {
    const to = marked[marked.indexOf(moment) + step];
    return (
      <IconButton {...{ icon, label }} aria-disabled={!to || undefined} onClick={() => to && onChoose(to)} />
    );
  }

  return (
    <div className="kostky-list kostky-coach-explanation">
      <div className="kostky-inline">
        <div className="kostky-grow kostky-coach-verdict" aria-live="polite" aria-atomic>
          <Verdict moment={moment} />
        </div>
        {stepper(LEFT_ICON, t('review.previous'), -1)}
        {stepper(RIGHT_ICON, t('review.next'), 1)}
      </div>
      <div aria-live="polite" aria-atomic className="kostky-list kostky-coach-sentences">
        <div className="kostky-coach-headline">{describeFault(moment.advice, words)}</div>
        <div className="kostky-note">{describeFix(moment.advice, words)}</div>
      </div>
      <div className="kostky-coach-actions">{children}</div>
      <div className="kostky-row">
        {held && <PieceRow label={t('arenaHeld')} types={held} />}
        {coming && <PieceRow label={t('arenaNext')} types={coming} />}
      </div>
    </div>
  );
}

interface FindingsProps {
  replay: string;
  review: FullReview;
  isOwn: boolean;
  /** Says whether another screen has taken the review's place. */
  onAway?: (isAway: boolean) => void;
}

/** A finished review of a game that has a piece. */
export function Findings({ replay, review, isOwn, onAway }: FindingsProps): ReactElement {
  const { t } = useCoachWords();
  const { worst, listed, marked } = useMemo(() => {
    const costliest = costliestOf(review);
    const all = momentsOf(review);
    return {
      worst: costliest[0],
      listed: all.filter((it) => costliest.includes(it)),
      marked: all.filter((it) => isMistake(it) || costliest.includes(it)),
    };
  }, [review]);
  const [chosen, choose] = useState(worst);
  const [view, setView] = useState<'retry' | 'watch'>();
  const noteOpener = useReturnFocus(!!view);
  const first = review.turns[0]!.end.pieces;

  function go(to: typeof view, event?: MouseEvent<HTMLElement>): void {
    if (event) noteOpener(event.currentTarget);
    setView(to);
    onAway?.(!!to);
  }

  return (
    <>
      {chosen && view === 'retry' && <Retry moment={chosen} onBack={() => go(undefined)} />}
      {chosen && view === 'watch' && (
        <InnerViewer
          replay={replay}
          fromPiece={chosen.start.pieces}
          back={t('review.back')}
          onBack={() => go(undefined)}
        />
      )}
      <div className="kostky-coach-findings" hidden={!!view}>
        <Summary review={review} />
        <Chart {...{ review, marked, chosen }} onChoose={choose} />
        {first > 1 && <div className="kostky-note">{t('review.skipped', { number: first })}</div>}
        {chosen ? (
          <div className="kostky-coach-moment">
            <div role="group" aria-label={t('review.moments')} className="kostky-coach-moments">
              {listed.map((moment) => (
                <button
                  key={moment.end.pieces}
                  type="button"
                  className="kostky-button"
                  aria-current={moment === chosen}
                  onClick={() => choose(moment)}
                >
                  <Verdict moment={moment} />
                </button>
              ))}
            </div>
            <Boards moment={chosen} isOwn={isOwn} />
            <Explanation moment={chosen} marked={marked} onChoose={choose}>
              <Button className="kostky-primary" onClick={(event) => go('retry', event)}>
                {t('review.retry')}
              </Button>
              <Button onClick={(event) => go('watch', event)}>{t('review.watch')}</Button>
            </Explanation>
          </div>
        ) : (
          <div className="kostky-coach-headline kostky-coach-nothing">{t('review.clean')}</div>
        )}
      </div>
    </>
  );
}
