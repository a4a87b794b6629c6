import { ancestorsOf } from './ancestors.ts';
import { windowOf } from './listen.ts';

export interface Point {
  x: number;
  y: number;
}

/** An element's top and left edges as vectors on the screen, whatever zooms, scales or turns its ancestors. */
export interface Axes {
  across: Point;
  down: Point;
}

/** Before Safari 26.4 and Chrome 128, which brought `currentCSSZoom`, a bounding box leaves `zoom` out. */
function unreportedZoom(element: Element): number {
  if ('currentCSSZoom' in (element as object)) return 1;
  const zoomOf = (it: Element): number => Number(windowOf(element).getComputedStyle(it).zoom) || 1;
  return ancestorsOf(element).reduce((zoom, ancestor) => zoom * zoomOf(ancestor), 1);
}

/** A bounding box cannot tell a turn from a size, so this finds three corners. `element` must be positioned. */
export function axesOf(element: Element): Axes {
  const markers = ['0 auto auto 0', '0 0 auto auto', 'auto auto 0 0'].map((inset) => {
    const marker = element.appendChild(element.ownerDocument.createElement('div'));
    marker.style.cssText = `all: initial; position: absolute; inset: ${inset}`;
    return marker;
  });
  const [origin, right, bottom] = markers.map((marker) => marker.getBoundingClientRect()) as [
    DOMRect,
    DOMRect,
    DOMRect,
  ];
  markers.forEach((marker) => marker.remove());
  const zoom = unreportedZoom(element);
  const towards = ({ x, y }: Point): Point => ({ x: (x - origin.x) * zoom, y: (y - origin.y) * zoom });
  return { across: towards(right), down: towards(bottom) };
}

/** A vector on the screen, in widths and heights of the element. */
export function alongAxes({ across, down }: Axes, { x, y }: Point): Point {
  const area = across.x * down.y - across.y * down.x;
  return { x: (x * down.y - y * down.x) / area, y: (y * across.x - x * across.y) / area };
}
