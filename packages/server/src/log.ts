import { pino } from 'pino';

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export type Logger = Record<'debug' | 'info' | 'warn' | 'error', (fields: object, message: string) => void>;

/** Writes one JSON object a line to the standard output. An error goes in the field `err`. */
export const createLogger = (level: (typeof LOG_LEVELS)[number]): Logger =>
  pino({ level, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } });
