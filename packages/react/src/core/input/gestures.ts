import type { Move } from '@kostky/rules';
import { dropDistance, HEIGHT, WIDTH } from '@kostky/rules/internal';
import { isLive, type Cleanup } from '@kostky/runtime';
import { alongAxes, axesOf, type Axes } from '../dom/axes.ts';
import { listen } from '../dom/listen.ts';
import { controlsFor } from '../store/controls.ts';
import type { GameStore } from '../store/state.ts';

const TAP_CELLS = 0.5;
const SWIPE_CELLS = 1.5;
const FLICK_CELLS_PER_MS = 0.025;
/** A finger that has rested this long before it lifts did not flick. */
const REST_MS = 80;
/** A drag of exactly one cell must not fall short by a rounding error. */
const ONE_CELL = 0.999;

/** Where a finger is, in cells from where it came down, and when. */
interface Spot {
  x: number;
  y: number;
  time: number;
}

interface Stroke {
  move: (event: PointerEvent) => void;
  lift: (event: PointerEvent) => void;
}

function beginStroke(down: PointerEvent, axes: Axes, store: GameStore): Stroke {
  const first = store.getState().game;
  const make = (type: Move): void => store.actions.drive('player', { type });
  let last: Spot = { x: 0, y: 0, time: down.timeStamp };
  /** Where the finger was when it last moved the piece. */
  const anchor = { x: 0, y: 0 };
  let dragged = false;
  let fast = false;

  function spotOf({ clientX, clientY, timeStamp }: PointerEvent): Spot {
    const { x, y } = alongAxes(axes, { x: clientX - down.clientX, y: clientY - down.clientY });
    return { x: x * WIDTH, y: y * HEIGHT, time: timeStamp };
  }

  return {
    move(event) {
      const spot = spotOf(event);
      const { x, y, time } = spot;
      dragged ||= Math.hypot(x, y) > TAP_CELLS;
      fast = y - last.y > FLICK_CELLS_PER_MS * (time - last.time);
      // A thumb moves in an arc: its drift across a steep stroke is not meant as a shift.
      if (Math.abs(y - last.y) > 2 * Math.abs(x - last.x)) anchor.x += x - last.x;
      for (; x - anchor.x >= ONE_CELL; anchor.x++) make('right');
      for (; anchor.x - x >= ONE_CELL; anchor.x--) make('left');
      // Lowering never locks, or one long stroke would place two pieces.
      for (; y - anchor.y >= ONE_CELL; anchor.y++) if (dropDistance(store.getState().game)) make('softDrop');
      last = spot;
    },
    lift(event) {
      const { x, y, time } = spotOf(event);
      // A gesture is meant for the piece that it began with.
      if (store.getState().game.pieces !== first.pieces) return;
      if (!dragged) make('rotateCw');
      else if (-y > Math.max(SWIPE_CELLS, Math.abs(x))) make('hold');
      else if (y > SWIPE_CELLS && fast && time - last.time < REST_MS) make('hardDrop');
    },
  };
}

/** Drag to shift or lower the piece, flick down to drop it, swipe up to hold it, tap to turn it. */
export function bindGestures(board: HTMLElement, store: GameStore): Cleanup {
  const strokes = new Map<number, Stroke>();

  return listen(board, {
    pointerdown(event) {
      const { game, session } = store.getState();
      // A mouse click on the board only asks for focus.
      if (event.pointerType === 'mouse' || !isLive(game, session)) return;
      strokes.set(event.pointerId, beginStroke(event, axesOf(board), store));
      controlsFor(store).focus();
    },
    pointermove: (event) => strokes.get(event.pointerId)?.move(event),
    pointerup(event) {
      strokes.get(event.pointerId)?.lift(event);
      strokes.delete(event.pointerId);
    },
    pointercancel: (event) => strokes.delete(event.pointerId),
  });
}
