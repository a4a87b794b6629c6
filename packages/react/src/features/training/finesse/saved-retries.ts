import * as v from 'valibot';
import type { LocalData } from '../../../shared/storage/local-data.ts';
import type { RetriesLeft } from './targets.ts';

const NAME = 'finesse';

// The stored field is called `debts`.
const schema = (): v.GenericSchema<{ version: 1; debts: RetriesLeft }> =>
  v.object({
    version: v.literal(1),
    debts: v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(100))),
  });

export const readRetries = (data: LocalData): RetriesLeft | undefined =>
  data.readValue(NAME, schema())?.debts;

export const writeRetries = (data: LocalData, debts: RetriesLeft): boolean =>
  data.writeValue(NAME, schema(), { version: 1, debts });
