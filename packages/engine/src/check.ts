/** Returns a clean copy of a value, or throws an error that names it and says what is allowed. */
export type Check<T> = (value: unknown, name: string) => T;

export function fail(problem: string): never {
  throw new Error(`kostky: ${problem}`);
}

export function mustBe(name: string, allowed: string, value: unknown): never {
  const shown =
    typeof value === 'string'
      ? JSON.stringify(value.slice(0, 40))
      : Array.isArray(value)
        ? `a list of ${value.length}`
        : value === Object(value)
          ? 'an object'
          : String(value);
  fail(`${name} must be ${allowed}; got ${shown}.`);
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
  <T>(item: Check<T>, allowed: string, isLength: (length: number) => boolean): Check<T[]> =>
  (value, name) =>
    Array.isArray(value) && isLength(value.length)
      ? Array.from(value, (entry, index) => item(entry, `${name}[${index}]`))
      : mustBe(name, `a list of ${allowed} numbers`, value);

export const optional =
  <T>(check: Check<T>): Check<T | undefined> =>
  (value, name) =>
    value === undefined ? value : check(value, name);

/** Throws unless the value is an object with no other fields than these, which catches a misspelt one. */
export function checkFields(value: unknown, name: string, fields: readonly string[]): void {
  if (!value || typeof value !== 'object' || Array.isArray(value)) mustBe(name, 'an object', value);
  for (const field in value) if (!fields.includes(field)) oneOf(fields)(field, `a field of ${name}`);
}

/** The copy has its fields in the order of `checks`, so equal values give equal JSON. */
export const record =
  <T>(checks: { [Field in keyof T]-?: Check<T[Field]> }): Check<T> =>
  (value, name) => {
    checkFields(value, name, Object.keys(checks));
    const copy = {} as T;
    for (const field in checks) {
      const clean = checks[field]((value as T)[field], `${name}.${field}`);
      if (clean !== undefined) copy[field] = clean;
    }
    return copy;
  };
