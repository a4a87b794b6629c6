// A second writer of replays, made from docs/replays.md alone, that will also write what no game could.
import type { Result } from '../index.ts';

export function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`${result.reason}: ${result.message}`);
  return result.value;
}

export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export const numbers = (...values: number[]): string =>
  values
    .flatMap((value) =>
      [...value.toString(32)]
        .reverse()
        .map((digit, index, all) => ALPHABET[parseInt(digit, 32) + (index < all.length - 1 ? 32 : 0)]),
    )
    .join('');

export const json = (value: unknown): string =>
  JSON.stringify(value)
    .split('')
    .map((unit) => (/[A-Za-z0-9-]/.test(unit) ? unit : `_${numbers(unit.charCodeAt(0))}`))
    .join('');

export function forge({
  version = 'K1',
  settings = numbers(1, 0, 1, 1),
  seed = '0',
  setup = '',
  rules = '',
  moves = numbers(0),
}): string {
  return signed([version, settings, seed, setup, rules, moves].join('.'));
}

export function signed(body: string): string {
  let sum = 2166136261n;
  for (const unit of body.split('')) sum = ((sum ^ BigInt(unit.charCodeAt(0))) * 16777619n) % 2n ** 32n;
  return `${body}.${sum.toString(36).padStart(7, '0')}`;
}
