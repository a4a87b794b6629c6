import * as v from 'valibot';
import type { LocalData } from '../../../shared/storage/local-data.ts';
import type { Debts } from './targets.ts';

const NAME = 'finesse';

const schema = (): v.GenericSchema<{ version: 1; debts: Debts }> =>
  v.object({
    version: v.literal(1),
    debts: v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(100))),
  });

export const readDebts = (data: LocalData): Debts | undefined => data.readValue(NAME, schema())?.debts;

export const writeDebts = (data: LocalData, debts: Debts): boolean =>
  data.writeValue(NAME, schema(), { version: 1, debts });
