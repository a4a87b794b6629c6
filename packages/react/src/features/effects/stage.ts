import { HEIGHT, WIDTH } from '@kostky/rules/internal';

/** A board with a layer for effects. Lengths are shares of the board, so nothing is ever measured. */
export interface Stage {
  board: HTMLElement;
  layer: HTMLElement;
  /** Shows a running combo. */
  heat: HTMLElement;
  /** From 0 to 1. */
  strength: number;
}

function addTo(parent: HTMLElement, className: string): HTMLElement {
  const element = parent.appendChild(parent.ownerDocument.createElement('div'));
  element.className = className;
  return element;
}

export function createStage(board: HTMLElement, strength: number): Stage {
  const layer = addTo(board, 'kostky-effects');
  layer.setAttribute('aria-hidden', 'true');
  return { board, layer, heat: addTo(layer, 'kostky-heat'), strength };
}

/** Adds an element for the length of its animation. */
export function flash(
  { layer }: Stage,
  className: string,
  keyframes: PropertyIndexedKeyframes,
  timing: KeyframeAnimationOptions,
): HTMLElement {
  const element = addTo(layer, className);
  const animation = element.animate(keyframes, timing);
  animation.onfinish = animation.oncancel = () => element.remove();
  return element;
}

/** Moves the board through offsets, in cells, and back to its place. */
export function jolt(
  { board, strength }: Stage,
  duration: number,
  ...offsets: [x: number, y: number][]
): void {
  const moved = offsets.map(
    ([x, y]) => `translate(${(x * strength * 100) / WIDTH}%, ${(y * strength * 100) / HEIGHT}%)`,
  );
  board.animate({ transform: ['none', ...moved, 'none'] }, { duration, easing: 'cubic-bezier(.2,.7,.4,1)' });
}
