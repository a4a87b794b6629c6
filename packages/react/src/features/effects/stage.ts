import { HEIGHT, WIDTH } from '@kostky/rules/internal';

/** A board with a layer for effects. Lengths are shares of the board, so nothing is ever measured. */
export interface Stage {
  board: HTMLElement;
  layer: HTMLElement;
  /** Shows a running combo. */
  heat: HTMLElement;
  /** From 0 to 1. */
  strength: number;
  /** Shards at rest. Using one again spares the layout that a new element costs. */
  spareShards: HTMLElement[];
  lastJolt?: Animation;
}

function addTo(parent: HTMLElement, className: string): HTMLElement {
  const element = parent.appendChild(parent.ownerDocument.createElement('div'));
  element.className = className;
  return element;
}

export function createStage(board: HTMLElement, strength: number): Stage {
  const layer = addTo(board, 'kostky-effects');
  layer.setAttribute('aria-hidden', 'true');
  return { board, layer, heat: addTo(layer, 'kostky-heat'), strength, spareShards: [] };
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

export function animateShard(
  { layer, spareShards }: Stage,
  color: string,
  keyframes: PropertyIndexedKeyframes,
  duration: number,
): void {
  const shard = spareShards.pop() ?? addTo(layer, '');
  shard.className = `kostky-shard kostky-is-${color}`;
  shard.animate(keyframes, duration).onfinish = () => spareShards.push(shard);
}

/** Moves the board through offsets, in cells, and back to its place. */
export function jolt(stage: Stage, duration: number, ...offsets: [x: number, y: number][]): void {
  const { board, strength } = stage;
  const moved = offsets.map(
    ([x, y]) => `translate(${(x * strength * 100) / WIDTH}%, ${(y * strength * 100) / HEIGHT}%)`,
  );
  // Two animations of one property would both run on the main thread.
  stage.lastJolt?.cancel();
  stage.lastJolt = board.animate(
    { transform: ['none', ...moved, 'none'] },
    { duration, easing: 'cubic-bezier(.2,.7,.4,1)' },
  );
}
