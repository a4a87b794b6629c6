import type { Move } from '@kostky/engine';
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
import { useTetrisMessages } from '../messages/use-messages.ts';
import { useGame } from '../store/context.ts';
import type { GameStore } from '../store/game-store.ts';
import { useRules } from '../store/hooks.ts';
import { Button, type ButtonProps, type IconName } from './Button.tsx';
import { withClass, type VariantProps } from './part.ts';

type PadMove = Move & IconName;

const FULL_MOVES: PadMove[] = ['left', 'right', 'rotateCcw', 'rotateCw', 'softDrop', 'hold', 'hardDrop'];
const COMPACT_MOVES: PadMove[] = ['left', 'rotateCw', 'right', 'softDrop'];
const COMPACT_EXTRAS: PadMove[] = ['rotateCcw', 'hold', 'hardDrop'];
/** A click this soon after a pointer is that pointer's, and has had its move. */
const CLICK_FOLLOWS_MS = 500;

const prevent = (event: SyntheticEvent): void => event.preventDefault();

function MoveButton({
  store,
  move,
  ...props
}: ButtonProps & { store: GameStore; move: PadMove }): ReactElement {
  const pointedAt = useRef(-Infinity);

  const hold = (down: boolean) => (event: PointerEvent<HTMLButtonElement>) => {
    if (down && event.button) return;
    if (event.type !== 'lostpointercapture') pointedAt.current = event.timeStamp;
    if (down) store.focus();
    store.hold(down, move, 'pad', eventTime(event.nativeEvent, event.currentTarget));
    // A finger is captured by itself; a mouse has to ask, or it could be let go elsewhere.
    if (down && event.pointerType === 'mouse' && event.isTrusted)
      event.currentTarget.setPointerCapture(event.pointerId);
  };
  useEffect(() => () => store.release(move, 'pad'), [store, move]);

  return (
    <Button
      {...props}
      icon={move}
      data-control={move}
      onPointerDown={hold(true)}
      onPointerUp={hold(false)}
      onPointerCancel={hold(false)}
      onLostPointerCapture={hold(false)}
      // Keeps focus on the root, so that Space drops the piece instead of pressing this button.
      onMouseDown={prevent}
      onContextMenu={prevent}
      onClick={({ timeStamp }) => {
        if (timeStamp - pointedAt.current > CLICK_FOLLOWS_MS) store.dispatch({ type: move });
        pointedAt.current = -Infinity;
      }}
    />
  );
}

/** A button for each move that the rules have, which repeats while held. Each has a `data-control`. */
export const TouchPad = forwardRef<HTMLDivElement, VariantProps>(function TouchPad(
  { variant, ...props },
  ref,
) {
  const { store } = useGame('<TouchPad>');
  const { t } = useTetrisMessages();
  const rules = useRules();
  const compact = variant === 'compact';
  const extras = rules.hold || rules.turns === 'all';
  const moves = compact ? [...COMPACT_MOVES, ...(extras ? COMPACT_EXTRAS : [])] : FULL_MOVES;

  return (
    <div {...withClass(compact ? 'kostky-pad kostky-small-pad' : 'kostky-pad', props)} ref={ref}>
      {!compact && (
        <Button kind="kostky-restart" icon="restart" data-control="restart" onClick={store.restart}>
          {t('restart')}
        </Button>
      )}
      <div className={extras ? 'kostky-moves kostky-more' : 'kostky-moves'}>
        {moves
          .filter((move) => hasControl(rules, move))
          .map((move) => {
            const wide = compact && move === 'softDrop';
            const label = t(wide ? 'compactSoftDrop' : move === 'hardDrop' ? 'padHardDrop' : move);
            const worded = wide || !compact;
            return (
              <MoveButton
                key={move}
                store={store}
                move={move}
                kind={move === 'hardDrop' ? 'kostky-primary' : undefined}
                aria-label={worded ? undefined : label}
              >
                {worded && label}
              </MoveButton>
            );
          })}
      </div>
    </div>
  );
});
