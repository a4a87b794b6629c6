import { formatBoard, verifyMatch, verifyReplay } from '@kostky/engine';
import type { Setup } from '@kostky/protocol';
import { expect } from 'vitest';
import type { RoomSettings } from '../room/settings.ts';
import { until, wait } from './duel.ts';
import { createLocalServer, type LocalServer } from './local-server.ts';
import { openPage, type Page } from './page.ts';

/** A host who only presents, and players named A, B, C and so on. A player's seat is their index plus one. */
export async function gather(
  count: number,
  setup: Partial<Setup> = {},
  settings: Partial<RoomSettings> = {},
) {
  const server = createLocalServer(settings);
  const hostWire = server.wire();
  const host = openPage(hostWire, 'group', { name: 'Host', role: 'presenter' });
  await until(host.view);
  const { code } = host.view();
  const wires = Array.from({ length: count }, () => server.wire());
  const players = wires.map((wire, index) => openPage(wire, code, { name: String.fromCharCode(65 + index) }));
  host.send({ type: 'setup', setup });
  await wait(200);

  async function start() {
    host.send({ type: 'start' });
    await wait(3100);
  }
  return { server, hostWire, host, code, wires, players, start };
}

export const namesOf = (standings: readonly { name: string }[]) =>
  standings.map(({ name }) => name).join(' ');

/** Every stored game verifies, and each page has those standings and, for a race or a battle, those boards. */
export function expectStored(
  { id, standings, games }: LocalServer['results'][number],
  ...pages: Page[]
): void {
  const shown = standings.map(({ place, name }) => ({ place, name }));
  for (const { record } of games.duels ?? [])
    expect(verifyMatch(record!)).toMatchObject({ value: { status: 'over' } });
  for (const page of pages) {
    expect(page.view()).toMatchObject({ phase: 'over', matchId: id, result: { standings: shown } });
    games.replays?.forEach((replay, index) => {
      const { seat } = page.view().result!.standings[index];
      const { score, lines, pieces, elapsedMs, outcome } = page.client.games.at(seat)!;
      expect(verifyReplay(replay!)).toMatchObject({
        ok: true,
        value: { score, lines, pieces, elapsedMs, outcome },
      });
      expect(formatBoard(page.client.games.at(seat)!)).toBe(formatBoard(pages[0].client.games.at(seat)!));
    });
  }
}
