export type Unit = 'ms' | 'frames';

/** Players count in the frames of a 60 Hz screen, whatever their own shows. */
const MS_IN: Record<Unit, number> = { ms: 1, frames: 1000 / 60 };
export const LONGEST_MS = 1000;

export const inUnit = (ms: number, unit: Unit): number => ms / MS_IN[unit];

/** Reads a time as players type it: `33`, `16,7 ms`, `1.5f`. A unit in the text overrides `unit`. */
export function readDuration(text: string, unit: Unit): number | undefined {
  const [, digits, named] =
    /^(\d+[.,]?\d*|[.,]\d+)\s*(ms|f\w*|sn\S*)?$/i.exec(text.normalize('NFKC').trim()) ?? [];
  if (!digits) return undefined;
  const meant = named ? (named.toLowerCase() === 'ms' ? 'ms' : 'frames') : unit;
  const ms = Math.round(Number(digits.replace(',', '.')) * MS_IN[meant] * 100) / 100;
  return ms <= LONGEST_MS ? ms : undefined;
}
