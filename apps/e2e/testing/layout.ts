// These functions run in the page, in any browser.

export const QUIRKS_PAGE =
  '<meta charset="utf-8"><link rel="stylesheet" href="page.css"><main id="root"></main><script type="module" src="page.js"></script>';

/** The parts that play needs, and that show, but not whole inside `parent`. */
export function cutOffParts(parent: Element): string[] {
  const frame = parent.getBoundingClientRect();
  const root = parent.querySelector('kostky-game')?.shadowRoot ?? parent;
  const parts = [...root.querySelectorAll('.kostky, .kostky-surface, [data-stat], [data-control]')];
  if (!parts.length) return ['There is no game.'];
  return parts
    .filter((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      const inside =
        left > frame.left - 1 && top > frame.top - 1 && right < frame.right + 1 && bottom < frame.bottom + 1;
      return part.checkVisibility() && !inside;
    })
    .map((part) => part.outerHTML.slice(0, 90));
}

export const sizesOfParts = (root: HTMLElement): string[] =>
  [root, ...root.querySelectorAll<HTMLElement>('.kostky-board, button, [data-stat]')].map(
    (part) => `${part.offsetWidth} × ${part.offsetHeight}`,
  );
