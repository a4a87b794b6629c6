import type { ReactElement } from 'react';
import { useTetrisMessages } from '../../core.ts';
import { isTimed, kindOf } from '../game-kind.ts';
import type { Timeline } from './timeline.ts';
import { VIEWER_WORDS } from './words.ts';

/** Says what was played and how it ended. It has no `style`, so a server can render it. */
export function Caption({ timeline }: { timeline: Timeline }): ReactElement {
  const { t, formatTime } = useTetrisMessages(VIEWER_WORDS);
  const { rules, mode } = kindOf(timeline.options);
  const { outcome, score, elapsedMs } = timeline.end.state;
  const timed = isTimed({ mode, outcome });

  return (
    <>
      <div className="kostky-note">
        {t(`replay.${mode}`)} · {t(`replay.${rules}`)}
      </div>
      <div className="kostky-figure">
        {t('replay.result', { result: timed ? formatTime(elapsedMs) : score })}
      </div>
    </>
  );
}
