import type { GameState } from '@kostky/rules';
import { pieceCells } from '@kostky/rules/internal';
import { describeFeats, findEvent } from '../messages/summary.ts';
import type { Scene } from '../store/context.ts';
import { COLUMNS } from './picture.ts';
import type { Easel } from './surface.ts';

const GLOW_MS = 140;
const SWEEP_MS = 320;
/** Reads as light on a dark board and on a light one. */
const SWEEP_COLOR = '#fd7';
const CAPTION_MS = 1100;
const CAPTION_ROW = 7;
const TRAIL_ROWS = 6;
/** No more than three flashes a second, whatever the player does. */
const FLASH_GAP_MS = 340;

/** Paints in units of one cell. `left` runs from 1 down to 0. */
type Effect = [endsAt: number, ms: number, draw: (left: number) => void];

export interface Effects {
  /** Starts the effects of the state's last action. */
  watch: (state: GameState) => void;
  /** A function that paints each effect that is still running. */
  showing: () => (() => void)[];
}

/** `soil` is told of each run of cells, by index, that an effect paints over. */
export function createEffects(
  { context, colors, font, still }: Easel,
  scene: Scene,
  soil: (from: number, count: number) => void,
): Effects {
  /** At most one flash and one caption. */
  let effects: [flash?: Effect, caption?: Effect] = [];
  let seen = scene.store.runner.game;
  let flashedAt = -Infinity;

  function wash(color: string, alpha: number, x: number, y: number): void {
    if (alpha <= 0 || y < 0) return;
    context.fillStyle = color;
    context.globalAlpha = alpha;
    // Inset, so that smoothed edges stay inside the cell that gets repainted.
    context.fillRect(x + 0.1, y + 0.1, 0.8, 0.8);
    soil(y * COLUMNS + x, 1);
  }

  function caption(lines: string[], left: number): void {
    // Browsers round tiny font sizes, so text is set at 30 units to a cell.
    context.scale(1 / 30, 1 / 30);
    context.globalAlpha = Math.min(1, 4 * left);
    context.font = `700 26px ${font}`;
    context.textAlign = 'center';
    context.fillStyle = colors.highlight;
    lines.forEach((line, index) => context.fillText(line, 150, (CAPTION_ROW + index + left) * 30, 280));
    soil((CAPTION_ROW - 2) * COLUMNS, (lines.length + 3) * COLUMNS);
  }

  return {
    watch(state) {
      const piece = state !== seen && findEvent(state, 'lock')?.piece;
      seen = state;
      // A game that is not playing has no frame pending.
      if (state.status !== 'playing' || still) effects = [];
      else if (piece) {
        const now = performance.now();
        const feats = describeFeats(state, scene);
        const rows = findEvent(state, 'clear')?.rows;
        const trail = Math.min(findEvent(state, 'hardDrop')?.rows ?? 0, TRAIL_ROWS);

        const sweep = (left: number): void => {
          for (const y of rows!)
            for (let x = 0; x < COLUMNS; x++) wash(SWEEP_COLOR, 0.9 - Math.abs(13 - 16 * left - x) / 4, x, y);
        };
        const glow = (left: number): void => {
          for (const { x, y } of pieceCells(piece)) {
            wash('#fff', left / 2, x, y);
            for (let up = 1; up <= trail; up++) wash(colors[piece.type], left / 4 / up, x, y - up);
          }
        };

        if (feats.length) effects[1] = [now + CAPTION_MS, CAPTION_MS, (left) => caption(feats, left)];
        if (now - flashedAt < FLASH_GAP_MS) return;
        flashedAt = now;
        effects[0] = rows ? [now + SWEEP_MS, SWEEP_MS, sweep] : [now + GLOW_MS, GLOW_MS, glow];
      }
    },
    showing() {
      const now = performance.now();
      return effects.flatMap((effect) =>
        effect && effect[0] > now ? () => effect[2]((effect[0] - now) / effect[1]) : [],
      );
    },
  };
}
