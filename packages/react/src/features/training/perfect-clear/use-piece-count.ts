import { useEffect, useState } from 'react';
import * as v from 'valibot';
import { useTetrisAddon } from '../../../core.ts';
import { gameWindow } from '../../../shared/game/page.ts';
import { openLocalData, type LocalData } from '../../../shared/storage/local-data.ts';

export const PIECE_COUNTS = [3, 4, 5, 6, 7];
const NAME = 'clears';

/** `over` is the site's number at the time of the pick. */
const schema = (): v.GenericSchema<{ version: 1; pieces: number; over: number }> =>
  v.object({ version: v.literal(1), pieces: v.picklist(PIECE_COUNTS), over: v.number() });

/** How many pieces to place, once storage has been read. The player's choice holds until the site names another number. */
export function usePieceCount(
  given: number,
  storageKey: string,
): [number | undefined, (pieces: number) => void] {
  const addon = useTetrisAddon();
  const [state, setState] = useState<{ data: LocalData; pieces: number }>();

  useEffect(() => {
    const data = openLocalData(gameWindow(addon), storageKey);
    const stored = data.readValue(NAME, schema());
    setState({ data, pieces: stored?.over === given ? stored.pieces : given });
  }, [addon, given, storageKey]);

  function pick(pieces: number): void {
    if (!state || pieces === state.pieces) return;
    state.data.writeValue(NAME, schema(), { version: 1, pieces, over: given });
    setState({ ...state, pieces });
  }

  return [state?.pieces, pick];
}
