// What the writer and the reader share. docs/replays.md describes the format, and golden replays freeze it.
import { hash } from '../random.ts';

export const VERSION = 1;

/** The longest text that is written or read. */
export const MAX_LENGTH = 2_000_000;

/** The longest game, some 31,000 years. Up to it, 8 × a wait is exact. */
export const MAX_MS = 1e15;

export const CHECK_LENGTH = 7;

/** A number is written in base 32, low digit first. All its digits but the last come from the second half. */
export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export const withCheck = (text: string): string =>
  `${text}.${(hash(text) >>> 0).toString(36).padStart(CHECK_LENGTH, '0')}`;
