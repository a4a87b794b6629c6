import type { LoadedReplay } from '@kostky/runtime';
import type { ReactElement, ReactNode } from 'react';
import { useTetrisMessages } from '../../core.ts';
import { isTimed, kindOf, ranksByTime } from '../../shared/game/game-kind.ts';
import { ReviewSlot } from '../../shared/game/review-slot.tsx';
import { DetailsButton } from '../report/DetailsButton.tsx';
import { describeKind } from './describe-kind.ts';
import { VIEWER_WORDS } from './words.ts';

interface CaptionProps {
  timeline: LoadedReplay;
  assisted: boolean;
  caption: string | undefined;
  children?: ReactNode;
}

/** Says what was played and how it ended. */
export function Caption({ timeline, assisted, caption, children }: CaptionProps): ReactElement {
  const translator = useTetrisMessages(VIEWER_WORDS);
  const { t, formatTime } = translator;
  const kind = kindOf(timeline.options);
  const { outcome, score, elapsedMs } = timeline.end.state;
  const points = ranksByTime(kind) ? t('pointCount', { count: score }) : score;
  const result = isTimed({ ...kind, outcome }) ? formatTime(elapsedMs) : points;

  return (
    <div className="kostky-inline kostky-viewer-caption">
      <div className="kostky-grow">
        {caption && <bdi className="kostky-viewer-title">{caption}</bdi>}
        <div className="kostky-note">{describeKind(kind, translator)}</div>
        <div className="kostky-figure" translate="no">
          {t('replay.result', { result })}
        </div>
        {assisted && <div className="kostky-is-highlight">{t('replay.assisted')}</div>}
      </div>
      {children}
      <ReviewSlot replay={timeline.replay} />
      <DetailsButton replay={timeline.replay} />
    </div>
  );
}
