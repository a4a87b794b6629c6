import { Refusal } from '../refusal.ts';

export const badQuery = (message: string): Refusal => new Refusal(400, 'badQuery', message);

/** Gives nothing for a parameter that is missing or empty. */
export function readWhole(
  query: Partial<Record<string, string>>,
  name: string,
  min: number,
  max: number,
): number | undefined {
  const text = query[name];
  if (!text) return undefined;
  if (/^(0|[1-9]\d*)$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw badQuery(`"${name}" must be a whole number from ${min} to ${max}.`);
}
