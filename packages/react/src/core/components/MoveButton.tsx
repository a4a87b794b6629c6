import type { Move } from '@kostky/rules';
import { useEffect, useRef, type PointerEvent, type ReactElement, type SyntheticEvent } from 'react';
import { useGameView } from '../hooks/context.ts';
import { eventTime } from '../input/event-time.ts';
import { Button } from './Button.tsx';
import { MOVE_ICONS } from './icons.ts';

/** A click this soon after a pointer event belongs to that pointer, which has already made the move. */
const CLICK_FOLLOWS_MS = 500;
const SOURCE = 'pad';

const prevent = (event: SyntheticEvent): void => event.preventDefault();

interface MoveButtonProps {
  move: Move;
  label: string;
  showsLabel: boolean;
}

/** Makes a move as a pointer comes down, and repeats it until the pointer lifts. */
export function MoveButton({ move, label, showsLabel }: MoveButtonProps): ReactElement {
  const { store, controls } = useGameView();
  const { actions } = store;
  const pointedAt = useRef(-Infinity);

  function follow(event: PointerEvent<HTMLButtonElement>): void {
    const time = eventTime(event.nativeEvent, event.currentTarget);
    pointedAt.current = event.timeStamp;
    if (event.type !== 'pointerdown' || event.button) return actions.release(move, SOURCE, time);
    controls.focus();
    actions.press(move, SOURCE, time);
  }
  useEffect(() => () => actions.release(move, SOURCE), [actions, move]);

  return (
    <Button
      className={move === 'hardDrop' ? 'kostky-primary' : undefined}
      icon={MOVE_ICONS[move]}
      aria-label={label}
      data-control={move}
      onPointerDown={follow}
      onPointerUp={follow}
      onPointerCancel={follow}
      onLostPointerCapture={follow}
      // A finger is captured until it lifts; a mouse lets go by leaving.
      onMouseLeave={() => actions.release(move, SOURCE)}
      // Keeps focus on the root, so that Space drops the piece instead of pressing this button.
      onMouseDown={prevent}
      onContextMenu={prevent}
      onClick={(event) => {
        if (event.timeStamp - pointedAt.current > CLICK_FOLLOWS_MS) {
          actions.press(move, SOURCE);
          actions.release(move, SOURCE);
        }
        pointedAt.current = -Infinity;
      }}
    >
      {showsLabel && label}
    </Button>
  );
}
