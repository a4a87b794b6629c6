import { Console } from 'node:console';
import { pino } from 'pino';

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export type Logger = Record<'debug' | 'info' | 'warn' | 'error', (fields: object, message: string) => void>;

/** How much of the log may wait for a slow reader. Lines beyond it are dropped. */
const MAX_BUFFERED_BYTES = 1_000_000;

/** Writes one JSON object a line to the standard output. An error goes in the field `err`. */
export function createLogger(level: (typeof LOG_LEVELS)[number]): Logger {
  // A console ignores write errors. On a full disk, pino's own stream throws, and then retries without end.
  const output = new Console(process.stdout);
  function write(line: string): void {
    if (process.stdout.writableLength < MAX_BUFFERED_BYTES) output.log(line.trimEnd());
  }
  return pino(
    { level, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    { write },
  );
}
