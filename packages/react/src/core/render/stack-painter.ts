import { cellAt } from '@kostky/rules';
import { boardVersion, HEIGHT, WIDTH } from '@kostky/rules/internal';
import type { Cleanup } from '@kostky/runtime';
import type { Fill } from '../dom/palette.ts';
import type { GameStore } from '../store/state.ts';
import type { Grid } from './grid.ts';
import type { Surface } from './surface.ts';

/** Faint on a dark board and on a light one. */
const GRID_LINE = '#8881';

/** Paints the locked cells: once a lock, and only those that changed. */
export function paintStack({ context, paintCell }: Surface, grid: Grid, store: GameStore): Cleanup {
  const shown: (Fill | null)[] = [];
  let version: unknown;

  function repaint(x: number, y: number, type: Fill | null): void {
    const box = grid.box(x, y);
    context.clearRect(box.x, box.y, box.width, box.height);
    if (type) return paintCell(context, type, box);
    if (y < 0) return;
    context.fillStyle = GRID_LINE;
    context.fillRect(box.x, box.y, 1, box.height);
    context.fillRect(box.x, box.y, box.width, 1);
  }

  function update(): void {
    const { game } = store.getState();
    if (boardVersion(game) === version) return;
    version = boardVersion(game);
    for (let y = grid.topRow, index = 0; y < HEIGHT; y++) {
      for (let x = 0; x < WIDTH; x++, index++) {
        const type = cellAt(game, x, y);
        if (type !== shown[index]) repaint(x, y, (shown[index] = type));
      }
    }
  }

  update();
  return store.slow.subscribe(update);
}
