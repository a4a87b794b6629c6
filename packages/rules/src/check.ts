/** Something wrong with a value that need not stop a game, since it can be dropped or mended. */
export interface Fault {
  /** The path of the value, such as `options.rules.ghost`. */
  readonly name: string;
  readonly message: string;
  /** Whether it is a field that this release does not know. */
  readonly unknownField: boolean;
}

/** Decides on a fault: it forgives by returning, and refuses by throwing. */
export type OnFault = (fault: Fault) => void;

/** Returns a clean copy of a value, or throws an error that names it and says what is allowed. */
export type Check<T> = (value: unknown, name: string, onFault: OnFault) => T;

export const refuseFault: OnFault = ({ message }) => {
  throw new Error(message);
};

export function fail(problem: string): never {
  throw new Error(`kostky: ${problem}`);
}

function complaint(name: string, allowed: string, value: unknown): string {
  // An object may have no text of its own, or a huge one.
  if (value === Object(value)) return `${name} must be ${allowed}.`;
  const shown = typeof value === 'string' ? `"${value.slice(0, 40)}"` : String(value);
  return `${name} must be ${allowed}, not ${shown}.`;
}

export function mustBe(name: string, allowed: string, value: unknown): never {
  fail(complaint(name, allowed, value));
}

/** −0 would not survive JSON. */
export const withoutMinusZero = (value: number): number => (value === 0 ? 0 : value);

export const between =
  (least: number, most: number) =>
  (value: unknown, name: string): number =>
    typeof value === 'number' && value >= least && value <= most
      ? withoutMinusZero(value)
      : mustBe(name, `a number from ${least} to ${most}`, value);

export const whole =
  (least: number, most: number) =>
  (value: unknown, name: string): number =>
    typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most
      ? withoutMinusZero(value)
      : mustBe(name, `a whole number from ${least} to ${most}`, value);

export const oneOf =
  <const T>(allowed: readonly T[]) =>
  (value: unknown, name: string): T =>
    allowed.find((choice) => choice === value) ?? mustBe(name, `one of ${allowed.join(', ')}`, value);

export const list =
  (item: Check<number>, least: number, most: number): Check<number[]> =>
  (value, name, onFault) =>
    Array.isArray(value) && value.length >= least && value.length <= most
      ? Array.from(value, (entry, index) => item(entry, `${name}[${index}]`, onFault))
      : mustBe(name, `a list of ${least < most ? `${least} to ` : ''}${most} numbers`, value);

export const optional =
  <T>(check: Check<T>): Check<T | undefined> =>
  (value, name, onFault) =>
    value === undefined ? undefined : check(value, name, onFault);

export const withDefault =
  <T>(fallback: unknown, check: Check<T>): Check<T> =>
  (value, name, onFault) =>
    check(value === undefined ? fallback : value, name, onFault);

/** Makes a failed check a mere fault, if `mend` can turn the value into one that passes. */
export const mendable =
  <T>(check: Check<T>, mend: (value: unknown) => unknown): Check<T> =>
  (value, name, onFault) => {
    try {
      return check(value, name, onFault);
    } catch (error) {
      const mended = mend(value);
      if (Object.is(mended, value)) throw error;
      onFault({ name, message: (error as Error).message, unknownField: false });
      return check(mended, name, onFault);
    }
  };

/**
 * An unknown field is a fault, which catches a misspelt one. The copy has its fields in the order of `checks`
 * and none that is undefined, so equal values give equal JSON.
 */
export const record =
  <T>(checks: { [Field in keyof Required<T>]: Check<T[Field]> }): Check<T> =>
  (value, name, onFault) => {
    if (value !== Object(value) || Array.isArray(value)) mustBe(name, 'an object', value);
    const fields = Object.keys(checks);
    for (const field in value as T) {
      if (fields.includes(field)) continue;
      const message = `kostky: ${complaint(`a field of ${name}`, `one of ${fields.join(', ')}`, field)}`;
      onFault({ name: `${name}.${field}`, message, unknownField: true });
    }
    const copy = {} as T;
    for (const field in checks) {
      const clean = checks[field]((value as T)[field as keyof T], `${name}.${field}`, onFault);
      if (clean !== undefined) copy[field as keyof T] = clean;
    }
    return copy;
  };

export const flag: Check<boolean> = mendable(oneOf([true, false]), Boolean);

/** A whole number. A fraction is mended by rounding, and too much by taking the most. */
export const amount = (least: number, most: number): Check<number> =>
  mendable(whole(least, most), (value) =>
    typeof value === 'number' && value >= least ? Math.min(Math.round(value), most) : value,
  );
