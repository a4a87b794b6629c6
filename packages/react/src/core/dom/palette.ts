import type { PieceType } from '@kostky/rules';
import type { Cleanup } from '@kostky/runtime';
import { listen, windowOf } from './listen.ts';

export type Fill = PieceType | 'G';

/** Colours of the current theme, ready for a canvas: each piece, `G` for garbage, and the board's own. */
export type Palette = Record<Fill | 'board' | 'text' | 'highlight', string>;

const COLOR_NAMES = [...'IJLOSTZG', 'board', 'text', 'highlight'] as (keyof Palette)[];

/** The class that gives an element one of the palette's colours. */
export const colorClass = (name: keyof Palette): string => `kostky-is-${name.toLowerCase()}`;

/**
 * A canvas knows no `var()` or `light-dark()`, so each colour is read from an unseen element that has it.
 * The end of that element's transition is the one signal of any change to a custom property.
 */
export function watchPalette(parent: Element, onChange: () => void): { read: () => Palette; stop: Cleanup } {
  const page = parent.ownerDocument;
  const probe = parent.appendChild(page.createElement('div'));
  probe.className = 'kostky-unseen';
  const swatches = COLOR_NAMES.map((name) => {
    const swatch = probe.appendChild(page.createElement('div'));
    swatch.className = colorClass(name);
    // Important and inline, which beats any rule of a host's that turns transitions off.
    swatch.style.setProperty('transition', 'color 1ms', 'important');
    return [name, swatch] as const;
  });

  function hear(event: Event): void {
    event.stopPropagation();
    onChange();
  }
  const stopListening = listen(probe, { transitionend: hear, transitioncancel: hear });

  return {
    read: () =>
      Object.fromEntries(
        swatches.map(([name, swatch]) => [name, windowOf(parent).getComputedStyle(swatch).color]),
      ) as Palette,
    stop() {
      stopListening();
      probe.remove();
    },
  };
}
