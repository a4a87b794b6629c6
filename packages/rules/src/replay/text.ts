// How numbers and JSON are spelt in replays and in the records of matches.

/** A number is written in base 32, low digit first. All its digits but the last come from the second half. */
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** Well above the longest seed, setup and custom rules that the writer can be given. */
const MAX_JSON_LENGTH = 10_000;

/** Drops what mail and chat add to a text: quoting marks, white space and invisible characters. */
export const cleanText = (text: string): string => text.replace(/^[> ]+/gm, '').replace(/[\s\p{Cf}]+/gu, '');

export const writeNumber = (value: number): string =>
  value < 32 ? DIGITS[value]! : DIGITS[32 + (value % 32)]! + writeNumber(Math.floor(value / 32));

export const writeJson = (value: unknown): string =>
  (JSON.stringify(value) ?? '').replace(/[^a-zA-Z\d-]/g, (unit) => `_${writeNumber(unit.charCodeAt(0))}`);

export function readNumbers(digits: string): number[] {
  const numbers: number[] = [];
  let value = 0;
  let weight = 1;
  for (let index = 0; index < digits.length; index++) {
    const digit = DIGITS.indexOf(digits[index]!);
    if (digit < 0 || weight > Number.MAX_SAFE_INTEGER) throw new Error('a number cannot be read');
    value += (digit % 32) * weight;
    weight *= 32;
    if (digit >= 32) continue;
    numbers.push(value);
    value = 0;
    weight = 1;
  }
  if (weight > 1) throw new Error('a number has no end');
  return numbers;
}

export function readJson(field: string): unknown {
  if (!field) return undefined;
  if (field.length > MAX_JSON_LENGTH) throw new Error('an option is too long');
  const unescape = (_: string, digits: string): string => String.fromCharCode(...readNumbers(digits));
  return JSON.parse(field.replace(/_([g-z\d_-]{0,3}[A-Za-f])/g, unescape));
}
