import type { Action, ResolvedOptions } from '../types.ts';
import { MAX_LENGTH } from './format.ts';
import { finishReplay, formatFor, writeAction, writeHead } from './write.ts';

/** Writes the replay of one game as it is played. */
export interface Recorder {
  /** Takes the time that really passed and each move or garbage that changed the game. Ignores other actions. */
  add(action: Action): void;
  /** The replay so far, or `null` once the game has outgrown the format. */
  text(): string | null;
}

const BATCH_LENGTH = 256;

/** Starts the replay of a game, given its `gameOptions`. */
export function createRecorder(options: ResolvedOptions): Recorder {
  const format = formatFor(options);
  let written = writeHead(options);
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
      if (written.length > MAX_LENGTH || totalMs > format.maxMs) return;
      const digits = writeAction(format, waitMs, action);
      if (!digits) return;
      waitMs = 0;
      batch.push(digits);
      if (batch.length < BATCH_LENGTH) return;
      written += batch.join('');
      batch = [];
    },
    text: () => (totalMs > format.maxMs ? null : finishReplay(written + batch.join(''), waitMs)),
  };
}
