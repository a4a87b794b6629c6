// Turns a loss of rating into a verdict. docs/engine.md states these figures, and the benchmark `review` checks them.
import type { Columns } from '../columns.ts';
import { rowsWithHoles, topOf } from './board.ts';

/** How well a piece was placed. */
export type Verdict = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** So small a loss is a tie. */
const TIE = 15;
/** The loss that takes about two thirds of the outlook. */
const LOSS_SCALE = 500;
/** The loss that leaves a piece about a third of its accuracy. Much smaller ones are a matter of taste, and take little. */
const ACCURACY_SCALE = 200;
/** The danger, in rows, at which a game is half lost, and how fast the outlook falls there. */
const [HALF_LOST, SPREAD] = [22, 2];

/** The least cost of each verdict. */
export const COSTS = { inaccuracy: 0.16, mistake: 0.29, blunder: 0.65 };

/** Losses that stay just within a verdict, whatever the outlook. */
export const MOST_LOSS = { good: 80, inaccuracy: 160, mistake: 500 };

/** From 1 for a safe board to 0 for a lost one. A row with a hole counts half as much again. */
export function outlookOf(columns: Columns, incoming: number): number {
  const danger = topOf(columns) + incoming + rowsWithHoles(columns) / 2;
  return 1 / (1 + Math.exp(Math.min(danger - HALF_LOST, 20) / SPREAD));
}

/** How much of the outlook a loss takes. */
export const costOf = (loss: number, outlook: number): number => outlook * (1 - Math.exp(-loss / LOSS_SCALE));

export function verdictOf(loss: number, cost: number): Verdict {
  if (cost >= COSTS.blunder) return 'blunder';
  if (cost >= COSTS.mistake) return 'mistake';
  if (cost >= COSTS.inaccuracy) return 'inaccuracy';
  return loss <= TIE ? 'best' : 'good';
}

/** From 0 to 100. A piece counts by the outlook that it had, so the end of a lost game counts little. */
export function accuracyOf(pieces: readonly { loss: number; outlook: number }[]): number {
  let [kept, all] = [0, 0];
  for (const { loss, outlook } of pieces) {
    kept += outlook * Math.exp(-((loss / ACCURACY_SCALE) ** 2));
    all += outlook;
  }
  return all ? Math.round((1000 * kept) / all) / 10 : 100;
}
