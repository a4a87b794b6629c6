// What the writer and the reader share. docs/replays.md describes the format, and golden replays freeze it.
import { hash } from '../random.ts';

/** What differs between the versions, besides their fourth field. */
export interface Format {
  readonly version: number;
  /** How many codes of actions there is room for. An action is written as its wait times this, plus its code. */
  readonly codes: number;
  /** The longest game, many thousand years. Up to it, an action's number is exact. */
  readonly maxMs: number;
}

export const K1: Format = { version: 1, codes: 8, maxMs: 1e15 };
export const K2: Format = { version: 2, codes: 16, maxMs: 5e14 };

/** The code after those of the moves. Two more numbers follow it: the rows and the hole. */
export const GARBAGE_CODE = 8;

/** The longest text that is written or read. */
export const MAX_LENGTH = 2_000_000;

/** Version, settings, seed, setup or further options, custom rules, actions and check. */
export const FIELD_COUNT = 7;

export const CHECK_LENGTH = 7;

export const withCheck = (text: string): string =>
  `${text}.${(hash(text) >>> 0).toString(36).padStart(CHECK_LENGTH, '0')}`;
