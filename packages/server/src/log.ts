import { pino } from 'pino';

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export type Logger = Record<'debug' | 'info' | 'warn' | 'error', (fields: object, message: string) => void>;

/** How much of the log may wait for a slow reader. Lines beyond it are dropped. */
const MAX_BUFFERED_BYTES = 1_000_000;

const ignoreError = (): void => {};

/** A line that cannot be written is lost. On a full disk, pino's own stream would throw, and then retry without end. */
function write(line: string): void {
  if (process.stdout.writableLength < MAX_BUFFERED_BYTES) process.stdout.write(line);
}

/** Writes one JSON object a line to the standard output. An error goes in the field `err`. */
export function createLogger(level: (typeof LOG_LEVELS)[number]): Logger {
  if (!process.stdout.listeners('error').includes(ignoreError)) process.stdout.on('error', ignoreError);
  return pino(
    { level, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    { write },
  );
}
