import type { ReactElement } from 'react';
import { useTetrisState, useTetrisTime } from '../../../core.ts';
import { incomingBatches, incomingRows } from '../../../engine.ts';
import { ROWS } from '../../../shared/game/stack.ts';
import { useVersusWords } from '../use-words.ts';

const RIPENING_STEP_MS = 100;

/** The rows that would rise at the next lock. It follows the clock, so it is there only while some wait. */
function RipeRows(): ReactElement {
  const batches = useTetrisState(incomingBatches);
  const time = useTetrisTime(RIPENING_STEP_MS);
  const ripe = batches.reduce((sum, { rows, ripeAtMs }) => sum + (ripeAtMs <= time ? rows : 0), 0);
  return <Bar kind="ripe" rows={ripe} />;
}

function Bar({ kind, rows }: { kind: 'waiting' | 'ripe'; rows: number }): ReactElement {
  return (
    <div
      ref={(bar) => bar?.style.setProperty('--_k-share', `${Math.min(1, rows / ROWS)}`)}
      className={`kostky-meter-${kind}`}
    />
  );
}

/** The garbage that waits, as high beside the board as it would lift the stack. */
export function Meter(): ReactElement {
  const { t } = useVersusWords();
  const rows = useTetrisState(incomingRows);
  return (
    <div
      className="kostky-meter"
      role="meter"
      aria-label={t('versus.incoming')}
      aria-valuenow={rows}
      aria-valuemax={Math.max(ROWS, rows)}
      aria-valuetext={`${rows}`}
    >
      <Bar kind="waiting" rows={rows} />
      {rows > 0 && <RipeRows />}
    </div>
  );
}
