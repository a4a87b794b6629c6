import * as v from 'valibot';
import { readJson } from '../../addons/storage/formats.ts';
import type { LocalData } from '../../addons/storage/local-data.ts';
import { freshId } from '../../addons/storage/names.ts';
import type { Debts } from './targets.ts';

const NAME = 'finesse';

const schema = (): v.GenericSchema<{ version: 1; debts: Debts }> =>
  v.object({
    version: v.literal(1),
    debts: v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(100))),
  });

export const readDebts = (data: LocalData): Debts | undefined => readJson(schema(), data.read(NAME))?.debts;

/** Text that this release cannot read is kept aside. */
export function writeDebts(data: LocalData, debts: Debts): void {
  const text = data.read(NAME);
  if (text !== null && !readJson(schema(), text) && !data.write(`aside:${freshId()}`, text)) return;
  data.write(NAME, JSON.stringify({ version: 1, debts }));
}
