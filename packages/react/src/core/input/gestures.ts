import type { Move } from '@kostky/rules';
import { dropDistance } from '@kostky/rules/internal';
import type { GameStore } from '../store/game-store.ts';
import type { Undo } from '../store/types.ts';
import { listen } from '../store/undo.ts';

const TAP_CELLS = 0.5;
const SWIPE_CELLS = 1.5;
const FLICK_CELLS_PER_MS = 0.025;
/** A finger that has rested this long before it lifts did not flick. */
const REST_MS = 80;

/** Where a finger is, in cells, and when. */
type Point = [x: number, y: number, time: number];

/** Drag to shift or lower the piece, flick down to drop it, swipe up to hold it, tap to turn it. */
export function bindGestures(board: HTMLElement, store: GameStore): Undo {
  const { runner } = store;
  const move = (type: Move): void => store.drive('player', { type });
  const pointOf = (event: PointerEvent): Point => {
    const cell = board.clientWidth / 10;
    return [event.clientX / cell, event.clientY / cell, event.timeStamp];
  };
  /** What each finger on the board does with its next event. */
  const fingers = new Map<number, (event: PointerEvent, lifted?: boolean) => void>();

  function follow(down: PointerEvent): (event: PointerEvent, lifted?: boolean) => void {
    const [startX, startY, startTime] = pointOf(down);
    const { pieces } = runner.game;
    let [lastX, lastY, lastTime] = [startX, startY, startTime];
    // Where the finger was when it last moved the piece.
    let [anchorX, anchorY] = [startX, startY];
    let dragged = false;
    let fast = false;

    return (event, lifted) => {
      const [x, y, time] = pointOf(event);
      const fall = y - startY;
      if (lifted) {
        // A gesture is meant for the piece that it began with.
        if (pieces !== runner.game.pieces) return;
        if (!dragged) move('rotateCw');
        else if (-fall > Math.max(SWIPE_CELLS, Math.abs(x - startX))) move('hold');
        else if (fall > SWIPE_CELLS && fast && time - lastTime < REST_MS) move('hardDrop');
        return;
      }
      dragged ||= Math.hypot(x - startX, fall) > TAP_CELLS;
      fast = y - lastY > FLICK_CELLS_PER_MS * (time - lastTime);
      // A thumb moves in an arc: its drift across a steep stroke is not meant as a shift.
      if (Math.abs(y - lastY) > 2 * Math.abs(x - lastX)) anchorX += x - lastX;
      for (; x - anchorX >= 1; anchorX++) move('right');
      for (; anchorX - x >= 1; anchorX--) move('left');
      // Lowering never locks, or one long stroke would place two pieces.
      for (; y - anchorY >= 1; anchorY++) if (dropDistance(runner.game)) move('softDrop');
      [lastX, lastY, lastTime] = [x, y, time];
    };
  }

  return listen(board, {
    pointerdown(event) {
      // A mouse click on the board only asks for focus.
      if (event.pointerType === 'mouse' || !store.isLive()) return;
      fingers.set(event.pointerId, follow(event));
      store.controls.focus();
    },
    pointermove: (event) => fingers.get(event.pointerId)?.(event),
    pointerup(event) {
      fingers.get(event.pointerId)?.(event, true);
      fingers.delete(event.pointerId);
    },
    pointercancel: (event) => fingers.delete(event.pointerId),
  });
}
