import { MODE_NAMES } from '../modes.ts';
import { MOVES } from '../moves.ts';
import { builtInName, RULES_NAMES } from '../rules.ts';
import type { Action, Move, ResolvedOptions } from '../types.ts';
import { DIGITS, MAX_LENGTH, MAX_MS, VERSION, withCheck } from './format.ts';

/** Writes the replay of one game as it is played. */
export interface Recorder {
  /** Takes the time that really passed and each move that changed the game. Ignores other actions. */
  add(action: Action): void;
  /** The replay so far, or `null` once the game has outgrown the format. */
  text(): string | null;
}

const writeNumber = (value: number): string =>
  value < 32 ? DIGITS[value]! : DIGITS[32 + (value % 32)]! + writeNumber(Math.floor(value / 32));

const writeJson = (value: unknown): string =>
  (JSON.stringify(value) ?? '').replace(/[^a-zA-Z\d-]/g, (unit) => `_${writeNumber(unit.charCodeAt(0))}`);

/** Starts the replay of a game, given its `gameOptions`. */
export function createRecorder({ rules, mode, startLevel, gravity, seed, setup }: ResolvedOptions): Recorder {
  const name = builtInName(rules);
  const settings = [name ? RULES_NAMES.indexOf(name) + 1 : 0, MODE_NAMES.indexOf(mode), startLevel, +gravity];
  const fields = [seed, setup, name ? undefined : rules].map(writeJson);
  let written = `K${VERSION}.${settings.map(writeNumber).join('')}.${fields.join('.')}.`;
  // Appending each move to a string would cost a rope node of some 32 bytes; joined batches are flat.
  let batch: string[] = [];
  let waitMs = 0;
  let totalMs = 0;

  return {
    add(action) {
      if (action.type === 'tick') {
        waitMs += action.ms;
        totalMs += action.ms;
      }
      const move = MOVES.indexOf(action.type as Move);
      if (move < 0 || written.length > MAX_LENGTH || totalMs > MAX_MS) return;
      if (batch.push(writeNumber(waitMs * 8 + move)) > 255) {
        written += batch.join('');
        batch = [];
      }
      waitMs = 0;
    },
    text() {
      if (totalMs > MAX_MS) return null;
      const text = withCheck(written + batch.join('') + writeNumber(waitMs));
      return text.length > MAX_LENGTH ? null : text;
    },
  };
}
