import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { RecordsDatabase } from '../../../shared/storage/database.ts';
import { addEntries, type Series } from './series.ts';

/** The series of each kind, the last played first; `undefined` until some have been read. They grow as more is read. */
export function useSeries(database: RecordsDatabase): Series[] | undefined {
  const revision = useStore(database.store, (state) => state.revision);
  const [series, setSeries] = useState<Series[]>();

  useEffect(() => {
    const all = new Map<string, Series>();
    let isWanted = true;
    let batches = 0;
    const show = (): void => setSeries([...all.values()].map((it) => ({ ...it, games: [...it.games] })));
    void database
      .scan((entries) => {
        if (!isWanted) return false;
        addEntries(all, entries);
        // Ever more seldom, so that showing costs in line with the records.
        if (all.size && Number.isInteger(Math.log2(++batches))) show();
        return true;
      })
      .then(() => isWanted && show());
    return () => void (isWanted = false);
  }, [database, revision]);

  return series;
}
