import type { GameEvent, GameState } from '@kostky/engine';
import { pieceCells } from '@kostky/engine/internal';
import { describeFeats } from '../messages/summary.ts';
import type { Translator } from '../messages/types.ts';
import { windowOf } from '../store/undo.ts';
import type { Look } from './palette.ts';
import { COLUMNS } from './picture.ts';

const LOCK_MS = 140;
const SWEEP_MS = 320;
const CAPTION_MS = 1100;
const CAPTION_ROW = 5;
/** No more than three flashes a second, whatever the player does. */
const FLASH_GAP_MS = 340;

interface Effect {
  startedAt: number;
  ms: number;
  /** `progress` runs from 0 to 1. */
  draw: (context: CanvasRenderingContext2D, look: Look, progress: number) => void;
}

export interface Effects {
  hear: (event: GameEvent, state: GameState) => void;
  areShowing: (state: GameState) => boolean;
  /** Paints in units of one cell, and says whether it painted anything. */
  paint: (context: CanvasRenderingContext2D, look: Look) => boolean;
}

/** `soil` is told of each block of cells that an effect paints over. */
export function createEffects(
  translator: Translator,
  soil: (x: number, y: number, width: number, height: number) => void,
): Effects {
  let effects: Effect[] = [];
  let flashedAt = -Infinity;
  let caption: Effect | undefined;

  function add(ms: number, draw: Effect['draw']): Effect {
    const effect = { startedAt: performance.now(), ms, draw };
    // No frame tidies up while the board is off screen.
    effects = [...effects.slice(-7), effect];
    return effect;
  }

  function wash(context: CanvasRenderingContext2D, alpha: number, x: number, y: number, width = 1): void {
    context.globalAlpha = alpha;
    // Inset, so that smoothed edges stay inside the cells that get repainted.
    context.fillRect(x + 0.07, y + 0.07, width - 0.14, 0.86);
    soil(x, y, width, 1);
  }

  function addCaption(lines: string[]): void {
    effects = effects.filter((effect) => effect !== caption);
    caption = add(CAPTION_MS, (context, { colors, font }, progress) => {
      // Browsers round tiny font sizes, so text is set at 30 units to a cell.
      context.scale(1 / 30, 1 / 30);
      context.globalAlpha = Math.min(1, 4 - 4 * progress);
      context.font = `700 26px ${font}`;
      context.textAlign = 'center';
      context.lineJoin = 'round';
      context.lineWidth = 6;
      context.strokeStyle = colors.board;
      context.fillStyle = colors.accent;
      lines.forEach((line, index) => {
        const place = [line, 150, (CAPTION_ROW + 2 + index - progress) * 30, 280] as const;
        context.strokeText(...place);
        context.fillText(...place);
      });
      soil(0, CAPTION_ROW - 1, COLUMNS, lines.length + 3);
    });
  }

  return {
    hear(event, { events }) {
      if (event.type === 'start') effects = [];
      if (event.type !== 'lock') return;
      const cells = pieceCells(event.piece);
      const fall = events.find((other) => other.type === 'hardDrop')?.rows ?? 0;
      const cleared = events.find((other) => other.type === 'clear')?.rows;
      const feats = events.flatMap((other) => describeFeats(other, translator));
      const mayFlash = performance.now() - flashedAt >= FLASH_GAP_MS;

      if (feats.length) addCaption(feats);
      if (!mayFlash) return;
      flashedAt = performance.now();
      if (cleared) {
        add(SWEEP_MS, (context, { colors }, progress) => {
          context.fillStyle = colors.text;
          for (let x = 0; x < COLUMNS; x++) {
            const lit = 1 - Math.abs(progress * 16 - 3 - x) / 4;
            if (lit > 0) for (const y of cleared) wash(context, 0.8 * lit, x, y);
          }
        });
      } else {
        add(LOCK_MS, (context, { colors }, progress) => {
          for (const { x, y } of cells) {
            context.fillStyle = '#fff';
            wash(context, 0.55 * (1 - progress), x, y);
            if (cells.some((other) => other.x === x && other.y < y)) continue;
            context.fillStyle = colors[event.piece.type];
            for (let up = 1; up <= Math.min(fall, 6); up++)
              wash(context, (0.3 * (1 - progress)) / up, x, y - up);
          }
        });
      }
    },
    areShowing({ status }) {
      // A game that is not playing has no frame pending.
      if (status !== 'playing') effects = [];
      return effects.length > 0;
    },
    paint(context, look) {
      const now = performance.now();
      const still = windowOf(context.canvas).matchMedia('(prefers-reduced-motion: reduce)').matches;
      effects = effects.filter(({ startedAt, ms }) => !still && now < startedAt + ms);
      for (const { startedAt, ms, draw } of effects) {
        context.save();
        draw(context, look, (now - startedAt) / ms);
        context.restore();
      }
      return effects.length > 0;
    },
  };
}
