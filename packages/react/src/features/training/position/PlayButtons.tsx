import { useMemo, type ReactElement } from 'react';
import { useTetrisMessages } from '../../../core.ts';
import { Button } from '../../../core/components/Button.tsx';
import { PLAY_ICON } from '../../../core/components/icons.ts';
import { ROWS } from '../../../shared/game/stack.ts';
import { findBuildOrder } from './build-order.ts';
import type { Exercise } from './Game.tsx';
import { isFull, isPlayable, withoutSky, type Position } from './position.ts';
import { Refusal } from './Refusal.tsx';
import { FUMEN_WORDS } from './words.ts';

/** A page with full rows, or with no queue, shows a finished shape, so there building it comes first. */
export function PlayButtons({
  position,
  play,
}: {
  position: Position;
  play: (exercise: Exercise) => void;
}): ReactElement {
  const { t } = useTetrisMessages(FUMEN_WORDS);
  const { rows } = position;
  const order = useMemo(() => (withoutSky(rows).length > ROWS ? undefined : findBuildOrder(rows)), [rows]);
  if (!isPlayable(position)) return <Refusal reason="tooHigh" />;
  const buildsFirst = !!order && (rows.some(isFull) || !position.queue);

  return (
    <div className="kostky-row">
      {order && (
        <Button
          className={buildsFirst ? 'kostky-primary' : ''}
          icon="M4 14h6v6H4zM10 14h6v6h-6zM10 8h6v6h-6z"
          onClick={() => play({ position, order })}
        >
          {t('fumen.build')}
        </Button>
      )}
      <Button
        className={buildsFirst ? '' : 'kostky-primary'}
        icon={PLAY_ICON}
        onClick={() => play({ position })}
      >
        {t('fumen.play')}
      </Button>
    </div>
  );
}
