/** Returns a clean copy of a value, or throws an error that names it and says what is allowed. */
export type Check<T> = (value: unknown, name: string) => T;

export function fail(problem: string): never {
  throw new Error(`kostky: ${problem}`);
}

export function mustBe(name: string, allowed: string, value: unknown): never {
  // An object may have no text of its own, or a huge one.
  const shown =
    value === Object(value)
      ? ''
      : `, not ${typeof value === 'string' ? `"${value.slice(0, 40)}"` : String(value)}`;
  fail(`${name} must be ${allowed}${shown}.`);
}

export const whole =
  (least: number, most: number): Check<number> =>
  (value, name) =>
    Number.isInteger(value) && (value as number) >= least && (value as number) <= most
      ? (value as number) || 0 // −0 would not survive JSON.
      : mustBe(name, `a whole number from ${least} to ${most}`, value);

export const oneOf =
  <const T>(allowed: readonly T[]): Check<T> =>
  (value, name) =>
    allowed[allowed.indexOf(value as T)] ?? mustBe(name, `one of ${allowed.join(', ')}`, value);

export const list =
  (item: Check<number>, least: number, most: number): Check<number[]> =>
  (value, name) =>
    Array.isArray(value) && value.length >= least && value.length <= most
      ? Array.from(value, (entry, index) => item(entry, `${name}[${index}]`))
      : mustBe(name, `a list of ${least < most ? `${least} to ` : ''}${most} numbers`, value);

export const optional =
  <T>(check: Check<T>): Check<T | undefined> =>
  (value, name) =>
    value === undefined ? value : check(value, name);

/**
 * Refuses unknown fields, which catches a misspelt one. The copy has its fields in the order of `checks` and
 * none that is undefined, so equal values give equal JSON.
 */
export const record =
  <T>(checks: { [Field in keyof T]-?: Check<T[Field] | undefined> }): Check<T> =>
  (value, name) => {
    if (value !== Object(value) || Array.isArray(value)) mustBe(name, 'an object', value);
    const fields = Object.keys(checks);
    for (const field in value as T) oneOf(fields)(field, `a field of ${name}`);
    const copy = {} as T;
    for (const field in checks) {
      const clean = checks[field]((value as T)[field], `${name}.${field}`);
      if (clean !== undefined) copy[field] = clean;
    }
    return copy;
  };
