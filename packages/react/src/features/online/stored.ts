// What online play keeps in the browser; docs/online.md describes it. Where storage is blocked, nothing is kept.
import * as v from 'valibot';
import { openLocalData, type LocalData } from '../../shared/storage/local-data.ts';
import type { Ticket } from './client/room-client.ts';

const STORAGE_KEY = 'kostky-online';

const nameSchema = (): v.GenericSchema<{ version: 1; name: string }> =>
  v.object({ version: v.literal(1), name: v.string() });

const seatSchema = (): v.GenericSchema<{ version: 1; code: string; key: string; name: string }> =>
  v.object({ version: v.literal(1), code: v.string(), key: v.string(), name: v.string() });

const openTabData = (view: Window): LocalData =>
  openLocalData(view, STORAGE_KEY, undefined, 'sessionStorage');

export const readName = (view: Window): string =>
  openLocalData(view, STORAGE_KEY).readValue('name', nameSchema())?.name ?? '';

export function keepName(view: Window, name: string): void {
  openLocalData(view, STORAGE_KEY).writeValue('name', nameSchema(), { version: 1, name });
}

/** The seat that this tab had before a reload. `place` tells servers and components apart. */
export function readSeat(view: Window, place: string): Ticket | undefined {
  const seat = openTabData(view).readValue(`seat:${place}`, seatSchema());
  return seat && { room: seat.code, key: seat.key, name: seat.name };
}

export function keepSeat(view: Window, place: string, ticket: Ticket | undefined): void {
  if (!ticket) return openTabData(view).remove(`seat:${place}`);
  const { room: code, key, name } = ticket;
  openTabData(view).writeValue(`seat:${place}`, seatSchema(), { version: 1, code, key, name });
}
