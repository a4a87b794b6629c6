import type { Move } from '@kostky/rules';
import { forwardRef, type ReactElement } from 'react';
import { useGameView } from '../hooks/context.ts';
import { hasControl } from '../preferences/keys.ts';
import { Button } from './Button.tsx';
import { RESTART_ICON } from './icons.ts';
import { MoveButton } from './MoveButton.tsx';
import { classNames, withClass, type VariantProps } from './part.ts';

const FULL: Move[] = ['left', 'right', 'rotateCcw', 'rotateCw', 'softDrop', 'rotate180', 'hold', 'hardDrop'];
const FULL_LEFT_HANDED: Move[] = [
  'rotateCcw',
  'rotateCw',
  'left',
  'right',
  'hardDrop',
  'hold',
  'rotate180',
  'softDrop',
];
const COMPACT: Move[] = [
  'left',
  'rotateCw',
  'right',
  'softDrop',
  'rotateCcw',
  'rotate180',
  'hold',
  'hardDrop',
];
const COMPACT_LEFT_HANDED: Move[] = [
  'left',
  'rotateCw',
  'right',
  'softDrop',
  'hardDrop',
  'hold',
  'rotate180',
  'rotateCcw',
];
const STEERING_THUMB: Move[] = ['left', 'right', 'softDrop'];
const TURNING_THUMB: Move[] = ['rotateCcw', 'rotateCw', 'hold', 'rotate180', 'hardDrop'];

/** A button for each move that the rules have, which repeats while it is down. Each has a `data-control`. */
export const TouchPad = forwardRef<HTMLDivElement, VariantProps>(function TouchPad(
  { variant = 'full', ...props },
  ref,
) {
  const { controls, t, rules, preferences } = useGameView('<TouchPad>');
  const { leftHanded, padHalfTurn } = preferences;
  const compact = variant === 'compact';
  const more = rules.hold || rules.turns === 'all';

  function shows(move: Move): boolean {
    // Under the plain rules the compact pad has four buttons.
    if (move === 'hardDrop') return more || !compact;
    return hasControl(rules, move) && (move !== 'rotate180' || !!padHalfTurn);
  }

  function buttons(moves: Move[]): ReactElement[] {
    return moves.filter(shows).map((move) => {
      const wide = compact && move === 'softDrop';
      const label = t(wide ? 'compactSoftDrop' : move === 'hardDrop' ? 'padHardDrop' : move);
      return <MoveButton key={move} move={move} label={label} showsLabel={wide || variant === 'full'} />;
    });
  }

  if (variant === 'arena') {
    const thumbs = leftHanded ? [TURNING_THUMB, STEERING_THUMB] : [STEERING_THUMB, TURNING_THUMB];
    return (
      <div {...withClass('kostky-thumbs', props)} ref={ref}>
        {thumbs.map((moves) => (
          <div key={moves[0]} className="kostky-thumb">
            {buttons(moves)}
          </div>
        ))}
      </div>
    );
  }

  const [usual, mirrored] = compact ? [COMPACT, COMPACT_LEFT_HANDED] : [FULL, FULL_LEFT_HANDED];
  return (
    <div {...withClass(classNames('kostky-pad', compact && 'kostky-small'), props)} ref={ref}>
      {!compact && (
        <Button
          className="kostky-restart"
          icon={RESTART_ICON}
          data-control="restart"
          onClick={controls.restart}
        >
          {t('restart')}
        </Button>
      )}
      <div
        className={classNames('kostky-moves', more && 'kostky-more', shows('rotate180') && 'kostky-eight')}
      >
        {buttons(leftHanded ? mirrored : usual)}
      </div>
    </div>
  );
});
