// What online play keeps in the browser; docs/online.md describes it. Where storage is blocked, nothing is kept.
import * as v from 'valibot';
import { readJson } from '../addons/storage/formats.ts';
import { prefixOf } from '../addons/storage/names.ts';
import type { Ticket } from './client/room-client.ts';

type Area = 'localStorage' | 'sessionStorage';

function withStorage<Value>(view: Window, area: Area, work: (storage: Storage) => Value): Value | null {
  try {
    return work(view[area]);
  } catch {
    return null;
  }
}

const nameKey = (): string => `${prefixOf('kostky-online')}name`;
const seatKey = (place: string): string => `${prefixOf('kostky-online')}seat:${place}`;

export function readName(view: Window): string {
  const text = withStorage(view, 'localStorage', (storage) => storage.getItem(nameKey()));
  return readJson(v.object({ version: v.literal(1), name: v.string() }), text)?.name ?? '';
}

export function keepName(view: Window, name: string): void {
  withStorage(view, 'localStorage', (storage) =>
    storage.setItem(nameKey(), JSON.stringify({ version: 1, name })),
  );
}

/** The seat that this tab had before a reload. `place` tells servers and components apart. */
export function readSeat(view: Window, place: string): Ticket | undefined {
  const text = withStorage(view, 'sessionStorage', (storage) => storage.getItem(seatKey(place)));
  const seat = readJson(
    v.object({ version: v.literal(1), code: v.string(), key: v.string(), name: v.string() }),
    text,
  );
  return seat && { room: seat.code, key: seat.key, name: seat.name };
}

export function keepSeat(view: Window, place: string, ticket: Ticket | undefined): void {
  withStorage(view, 'sessionStorage', (storage) => {
    if (!ticket) return storage.removeItem(seatKey(place));
    const { room: code, key, name } = ticket;
    storage.setItem(seatKey(place), JSON.stringify({ version: 1, code, key, name }));
  });
}
