import type { GameEvent, Piece } from '@kostky/rules';
import { pieceCells, WIDTH } from '@kostky/rules/internal';
import type { Cleanup } from '@kostky/runtime';
import type { GameStore } from '../store/state.ts';
import type { Grid } from './grid.ts';
import { createSprite } from './sprite.ts';
import type { Surface } from './surface.ts';

const GLOW_MS = 140;
const SWEEP_MS = 320;
const TRAIL_ROWS = 6;
/** No more than three flashes a second, whatever the player does. */
const FLASH_GAP_MS = 340;

/** The glow of a lock and the sweep of a clear. They animate opacity and transform alone, off the main thread. */
export function playEffects(surface: Surface, grid: Grid, store: GameStore): Cleanup {
  const { element, ratio, colors, effects: strength } = surface;
  if (!strength) return () => {};
  const glowSprite = createSprite(surface, grid, 4, 4 + TRAIL_ROWS);
  glowSprite.element.style.opacity = '0';
  let flashedAt = -Infinity;

  function glow(piece: Piece, dropped: number): void {
    const corner = grid.box(piece.x, piece.y - TRAIL_ROWS);
    const trail = Math.min(dropped, TRAIL_ROWS);
    glowSprite.moveTo(corner);
    glowSprite.repaint(corner, (context) => {
      const wash = (color: string, alpha: number, x: number, y: number): void => {
        const box = grid.box(x, y);
        context.fillStyle = color;
        context.globalAlpha = alpha;
        context.fillRect(box.x, box.y, box.width, box.height);
      };
      const cells = pieceCells(piece);
      for (const { x, y } of cells) {
        wash('#fff', 0.5, x, y);
        if (cells.some((other) => other.x === x && other.y < y)) continue;
        for (let up = 1; up <= trail; up++) wash(colors[piece.type], 0.3 * (1 - (up - 1) / trail), x, y - up);
      }
    });
    glowSprite.element.animate({ opacity: [strength, 0] }, GLOW_MS);
  }

  function sweep(row: number): void {
    const { y, height } = grid.box(0, row, WIDTH);
    const bar = element.appendChild(element.ownerDocument.createElement('div'));
    bar.className = 'kostky-sweep';
    Object.assign(bar.style, { top: `${y / ratio}px`, height: `${height / ratio}px` });
    const keyframes = { opacity: [0.9 * strength, 0], transform: ['none', 'scale(1.3, 0.2)'] };
    const animation = bar.animate(keyframes, { duration: SWEEP_MS, easing: 'ease-out' });
    animation.onfinish = animation.oncancel = () => bar.remove();
  }

  function hear(events: readonly GameEvent[]): void {
    const lock = events.findLast((event) => event.type === 'lock');
    if (!lock || performance.now() - flashedAt < FLASH_GAP_MS) return;
    flashedAt = performance.now();
    const clear = events.findLast((event) => event.type === 'clear');
    if (clear) clear.rows.forEach(sweep);
    else glow(lock.piece, events.find((event) => event.type === 'hardDrop')?.rows ?? 0);
  }

  const stopHearing = store.on('action', (_, { events }) => hear(events));
  return () => {
    stopHearing();
    glowSprite.element.remove();
  };
}
