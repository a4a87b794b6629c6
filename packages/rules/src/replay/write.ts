import { MODE_NAMES } from '../modes.ts';
import { MOVES } from '../moves.ts';
import { builtInName, RULES_NAMES } from '../rules.ts';
import type { Action, Move, ResolvedOptions } from '../types.ts';
import { GARBAGE_CODE, K1, K2, MAX_LENGTH, withCheck, type Format } from './format.ts';
import { writeJson, writeNumber } from './text.ts';

/** The oldest that can express the game, so that a server that knows no other still verifies it. */
export const formatFor = ({ goal, versus, setup }: ResolvedOptions): Format =>
  goal || versus || setup?.hold ? K2 : K1;

/** All that comes before the actions. */
export function writeHead(options: ResolvedOptions): string {
  const { rules, mode, startLevel, gravity, seed, setup, goal, versus } = options;
  const format = formatFor(options);
  const name = builtInName(rules);
  const settings = [name ? RULES_NAMES.indexOf(name) + 1 : 0, MODE_NAMES.indexOf(mode), startLevel, +gravity];
  const fields = [seed, format === K1 ? setup : { setup, goal, versus }, name ? undefined : rules];
  return `K${format.version}.${settings.map(writeNumber).join('')}.${fields.map(writeJson).join('.')}.`;
}

/** An action with the wait before it, or nothing for one that the format leaves out. */
export function writeAction(format: Format, waitMs: number, action: Action): string {
  if (action.type === 'garbage' && format === K2) {
    return [waitMs * format.codes + GARBAGE_CODE, action.rows, action.hole].map(writeNumber).join('');
  }
  const code = MOVES.indexOf(action.type as Move);
  return code < 0 ? '' : writeNumber(waitMs * format.codes + code);
}

/** Ends a head and its actions with the last wait and the check. Gives `null` past the longest text. */
export function finishReplay(written: string, waitMs: number): string | null {
  const text = withCheck(written + writeNumber(waitMs));
  return text.length > MAX_LENGTH ? null : text;
}
