import type { Move } from '../../engine.ts';

export type PadControl = Move | 'start' | 'restart';

/** By the button's index in the standard mapping. */
const BUTTONS: Record<number, PadControl> = {
  0: 'rotateCw',
  1: 'rotateCcw',
  2: 'rotate180',
  3: 'hardDrop',
  4: 'hold',
  5: 'hold',
  8: 'restart',
  9: 'start',
  13: 'softDrop',
  14: 'left',
  15: 'right',
};
const DPAD_UP = 12;

/** A stick lets go nearer its centre than it engages, so that a tremble at the edge is not a run of taps. */
const TAKES_HOLD = 0.5;
const LETS_GO = 0.35;

/** The controls that are down on a pad, given those that were. */
export function readPad({ buttons, axes }: Gamepad, before: ReadonlySet<PadControl>): Set<PadControl> {
  const down = new Set(buttons.flatMap(({ pressed }, index) => (pressed && BUTTONS[index]) || []));
  // A thumb that rolls over the d-pad's corner must not drop the piece.
  const rolling = (down.has('left') || down.has('right')) && !before.has('hardDrop');
  if (buttons[DPAD_UP]?.pressed && !rolling) down.add('hardDrop');

  const [x = 0, y = 0] = axes;
  const tilt = (control: PadControl, amount: number): void => {
    if (amount >= (before.has(control) ? LETS_GO : TAKES_HOLD)) down.add(control);
  };
  tilt('left', -x);
  tilt('right', x);
  tilt('softDrop', y);
  return down;
}
