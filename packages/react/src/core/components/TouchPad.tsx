import type { Move } from '@kostky/rules';
import {
  forwardRef,
  useEffect,
  useRef,
  type PointerEvent,
  type ReactElement,
  type SyntheticEvent,
} from 'react';
import { eventTime } from '../input/event-time.ts';
import { hasControl } from '../input/keys.ts';
import { useScene } from '../store/context.ts';
import { Button, type IconName } from './Button.tsx';
import { withClass, type VariantProps } from './part.ts';

type PadMove = Move & IconName;

const FULL_MOVES: PadMove[] = ['left', 'right', 'rotateCcw', 'rotateCw', 'softDrop', 'hold', 'hardDrop'];
const COMPACT_MOVES: PadMove[] = ['left', 'rotateCw', 'right', 'softDrop', 'rotateCcw', 'hold', 'hardDrop'];
/** A click this soon after a pointer is that pointer's, and has had its move. */
const CLICK_FOLLOWS_MS = 500;

const prevent = (event: SyntheticEvent): void => event.preventDefault();

function MoveButton({ move, compact }: { move: PadMove; compact: boolean }): ReactElement {
  const { store, t } = useScene();
  const pointedAt = useRef(-Infinity);
  const wide = compact && move === 'softDrop';
  const label = t(wide ? 'compactSoftDrop' : move === 'hardDrop' ? 'padHardDrop' : move);

  function hold(event: PointerEvent<HTMLButtonElement>): void {
    const down = event.type === 'pointerdown' && !event.button;
    pointedAt.current = event.timeStamp;
    if (down) store.controls.focus();
    store.hold(down, move, 'pad', eventTime(event.nativeEvent, event.currentTarget));
  }
  useEffect(() => () => store.hold(false, move, 'pad'), [store, move]);

  return (
    <Button
      kind={move === 'hardDrop' ? 'kostky-primary' : ''}
      icon={move}
      aria-label={label}
      data-control={move}
      onPointerDown={hold}
      onPointerUp={hold}
      onPointerCancel={hold}
      onLostPointerCapture={hold}
      // A finger is captured until it lifts; a mouse lets go by leaving.
      onMouseLeave={() => store.hold(false, move, 'pad')}
      // Keeps focus on the root, so that Space drops the piece instead of pressing this button.
      onMouseDown={prevent}
      onContextMenu={prevent}
      onClick={(event) => {
        if (event.timeStamp - pointedAt.current > CLICK_FOLLOWS_MS) store.drive('player', { type: move });
        pointedAt.current = -Infinity;
      }}
    >
      {(wide || !compact) && label}
    </Button>
  );
}

/** A button for each move that the rules have, which repeats while held. Each has a `data-control`. */
export const TouchPad = forwardRef<HTMLDivElement, VariantProps>(({ variant, ...props }, ref) => {
  const { store, t, rules } = useScene('<TouchPad>');
  const compact = variant === 'compact';
  const more = rules.hold || rules.turns === 'all';
  const moves = compact ? COMPACT_MOVES.slice(0, more ? 7 : 4) : FULL_MOVES;

  return (
    <div {...withClass(compact ? 'kostky-pad kostky-small' : 'kostky-pad', props)} ref={ref}>
      {!compact && (
        <Button kind="kostky-restart" icon="restart" data-control="restart" onClick={store.controls.restart}>
          {t('restart')}
        </Button>
      )}
      <div className={more ? 'kostky-moves kostky-more' : 'kostky-moves'}>
        {moves.map(
          (move) => hasControl(rules, move) && <MoveButton key={move} move={move} compact={compact} />,
        )}
      </div>
    </div>
  );
});
