// What online play keeps in a tab; docs/addons.md describes it. Where storage is blocked, nothing is kept.
import * as v from 'valibot';
import { openLocalData, type LocalData } from '../../shared/storage/local-data.ts';

/** Where a tab was before a reload. */
export interface StoredSeat {
  /** Also `quick`, or the key of a stream. */
  code: string;
  name: string;
  /** The page has made the room, and so is more than a screen. */
  isPresenter?: boolean | undefined;
  /** Whose seat it is. */
  account?: string | undefined;
  /** The room that the page's address or props offered at that time. */
  offered?: string | null | undefined;
}

const schema = (): v.GenericSchema<StoredSeat & { version: 1 }> =>
  v.object({
    version: v.literal(1),
    code: v.string(),
    name: v.string(),
    isPresenter: v.optional(v.boolean()),
    account: v.optional(v.string()),
    offered: v.nullish(v.string()),
  });

const openTabData = (view: Window): LocalData =>
  openLocalData(view, 'kostky-online', undefined, 'sessionStorage');

/** `place` tells servers and components apart. */
export const readSeat = (view: Window, place: string): StoredSeat | undefined =>
  openTabData(view).readValue(`seat:${place}`, schema());

export function keepSeat(view: Window, place: string, seat: StoredSeat | undefined): void {
  if (seat) openTabData(view).writeValue(`seat:${place}`, schema(), { version: 1, ...seat });
  else openTabData(view).remove(`seat:${place}`);
}

const reportSchema = (): v.GenericSchema<{ version: 1; id: string }> =>
  v.object({ version: v.literal(1), id: v.string() });

/** The last result that the site's callback got in this tab, so that a reload does not report it again. */
export const readReported = (view: Window, place: string): string =>
  openTabData(view).readValue(`reported:${place}`, reportSchema())?.id ?? '';

export function keepReported(view: Window, place: string, id: string): void {
  openTabData(view).writeValue(`reported:${place}`, reportSchema(), { version: 1, id });
}
