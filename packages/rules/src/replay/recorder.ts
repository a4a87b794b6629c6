import { MODE_NAMES } from '../modes.ts';
import { MOVES } from '../moves.ts';
import { builtInName, RULES_NAMES } from '../rules.ts';
import type { Action, Move, ResolvedOptions } from '../types.ts';
import { DIGITS, GARBAGE_CODE, K1, K2, MAX_LENGTH, withCheck } from './format.ts';

/** Writes the replay of one game as it is played. */
export interface Recorder {
  /** Takes the time that really passed and each move or garbage that changed the game. Ignores other actions. */
  add(action: Action): void;
  /** The replay so far, or `null` once the game has outgrown the format. */
  text(): string | null;
}

const BATCH_LENGTH = 256;

const writeNumber = (value: number): string =>
  value < 32 ? DIGITS[value]! : DIGITS[32 + (value % 32)]! + writeNumber(Math.floor(value / 32));

const writeJson = (value: unknown): string =>
  (JSON.stringify(value) ?? '').replace(/[^a-zA-Z\d-]/g, (unit) => `_${writeNumber(unit.charCodeAt(0))}`);

/** Starts the replay of a game, given its `gameOptions`. */
export function createRecorder(options: ResolvedOptions): Recorder {
  const { rules, mode, startLevel, gravity, seed, setup, goal, versus } = options;
  // A server that knows only the first version can still verify every game that it could before.
  const format = goal || versus || setup?.hold ? K2 : K1;
  const name = builtInName(rules);
  const settings = [name ? RULES_NAMES.indexOf(name) + 1 : 0, MODE_NAMES.indexOf(mode), startLevel, +gravity];
  const fields = [seed, format === K1 ? setup : { setup, goal, versus }, name ? undefined : rules];
  let written = `K${format.version}.${settings.map(writeNumber).join('')}.${fields.map(writeJson).join('.')}.`;
  // Appending each move to a string would cost a rope node of some 32 bytes; joined batches are flat.
  let batch: string[] = [];
  let waitMs = 0;
  let totalMs = 0;

  function write(code: number, ...figures: number[]): void {
    if (written.length > MAX_LENGTH || totalMs > format.maxMs) return;
    batch.push(writeNumber(waitMs * format.codes + code), ...figures.map(writeNumber));
    waitMs = 0;
    if (batch.length < BATCH_LENGTH) return;
    written += batch.join('');
    batch = [];
  }

  return {
    add(action) {
      if (action.type === 'tick') {
        waitMs += action.ms;
        totalMs += action.ms;
      } else if (action.type === 'garbage') {
        if (versus) write(GARBAGE_CODE, action.rows, action.hole);
      } else if (MOVES.includes(action.type as Move)) {
        write(MOVES.indexOf(action.type as Move));
      }
    },
    text() {
      if (totalMs > format.maxMs) return null;
      const text = withCheck(written + batch.join('') + writeNumber(waitMs));
      return text.length > MAX_LENGTH ? null : text;
    },
  };
}
