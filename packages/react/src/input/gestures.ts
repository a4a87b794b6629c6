import type { Move } from '@kostky/engine';
import { dropDistance } from '@kostky/engine/internal';
import type { GameStore } from '../store/game-store.ts';
import type { Undo } from '../store/types.ts';
import { listen } from '../store/undo.ts';

const TAP_SLOP_PX = 10;
const TAP_MS = 350;
const SWIPE_CELLS = 1.5;
const FLICK_PX_PER_MS = 0.6;
const FLICK_WINDOW_MS = 100;

interface Touch {
  /** Every event of this finger that still matters: the first, and those of the last moments. */
  first: PointerEvent;
  recent: PointerEvent[];
  /** Where the finger was at its last move of the piece. */
  x: number;
  y: number;
  pieces: number;
  dragged: boolean;
}

/** Drag to shift or lower the piece, flick down to drop it, swipe up to hold it, tap to turn it. */
export function bindGestures(board: HTMLElement, store: GameStore): Undo {
  const touches = new Map<number, Touch>();
  const move = (type: Move): void => store.drive('player', { type });
  const cellSize = (): number => board.getBoundingClientRect().width / 10;

  return listen(board, {
    pointerdown(event) {
      // A mouse click on the board only asks for focus.
      if (event.pointerType === 'mouse' || !store.isLive()) return;
      const { clientX: x, clientY: y } = event;
      const { pieces } = store.getState();
      touches.set(event.pointerId, { first: event, recent: [event], x, y, pieces, dragged: false });
      store.focus();
    },
    pointermove(event) {
      const touch = touches.get(event.pointerId);
      const cell = touch && cellSize();
      if (!cell) return;
      const { clientX: x, clientY: y, timeStamp } = event;
      const last = touch.recent.at(-1)!;
      touch.recent = [
        ...touch.recent.filter((old) => old === last || timeStamp - old.timeStamp < FLICK_WINDOW_MS),
        event,
      ];
      touch.dragged ||= Math.hypot(x - touch.first.clientX, y - touch.first.clientY) > TAP_SLOP_PX;

      // A thumb moves in an arc: its drift across a steep stroke is not meant as a shift.
      if (Math.abs(y - last.clientY) > 2 * Math.abs(x - last.clientX)) touch.x += x - last.clientX;
      while (Math.abs(x - touch.x) >= cell) {
        move(x < touch.x ? 'left' : 'right');
        touch.x += Math.sign(x - touch.x) * cell;
      }
      for (; y - touch.y >= cell; touch.y += cell) {
        // Lowering never locks, or one long stroke would place two pieces.
        if (dropDistance(store.getState())) move('softDrop');
      }
    },
    pointerup({ pointerId, clientX, clientY, timeStamp }) {
      const touch = touches.get(pointerId);
      touches.delete(pointerId);
      if (touch?.pieces !== store.getState().pieces) return;
      const { first, recent } = touch;
      const fall = clientY - first.clientY;
      const swiped = Math.abs(fall) > SWIPE_CELLS * cellSize();
      const from = recent[0]!;
      const stroke = clientY - from.clientY;

      if (!touch.dragged) {
        if (timeStamp - first.timeStamp < TAP_MS) move('rotateCw');
      } else if (swiped && fall < 0) {
        if (-fall > Math.abs(clientX - first.clientX)) move('hold');
      } else if (
        swiped &&
        stroke > Math.max(FLICK_PX_PER_MS * (timeStamp - from.timeStamp), Math.abs(clientX - from.clientX))
      ) {
        move('hardDrop');
      }
    },
    pointercancel: ({ pointerId }) => touches.delete(pointerId),
  });
}
