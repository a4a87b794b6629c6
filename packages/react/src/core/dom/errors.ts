declare const process: { env: { NODE_ENV?: string } };

export const mustBe = (name: string, allowed: string, value: unknown): string =>
  `kostky: ${name} must be ${allowed}, not ${JSON.stringify(value)}.`;

export const isDevelopment = (): boolean => process.env.NODE_ENV !== 'production';

const logged = new Set<string>();

/** For a mistake that the game can work around. It throws in development, and is only logged in production. */
export function reportMistake(message: string): void {
  if (isDevelopment()) throw new Error(message);
  if (!logged.has(message)) console.error(message);
  logged.add(message);
}

/** Says whether a value passed its check, and reports it if it did not. */
export function check(passed: boolean, name: string, allowed: string, value: unknown): boolean {
  if (!passed) reportMistake(mustBe(name, allowed, value));
  return passed;
}

export const checkOneOf = (name: string, value: unknown, allowed: readonly unknown[]): boolean =>
  check(allowed.includes(value), name, `one of ${allowed.join(', ')}`, value);
