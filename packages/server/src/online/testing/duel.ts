import { formatBoard, verifyMatch, type GameState } from '@kostky/engine';
import { totalAttack } from '@kostky/rules/internal';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import type { RoomSettings } from '../room/settings.ts';
import { createLocalServer } from './local-server.ts';
import { openPage, type Page } from './page.ts';

export function withFakeTime(): void {
  beforeEach(
    () =>
      void vi.useFakeTimers({
        toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'],
      }),
  );
  afterEach(() => void vi.useRealTimers());
}

export const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);

export async function until(isSo: () => unknown, mostMs = 600_000): Promise<void> {
  for (let ms = 0; !isSo(); ms += 50) {
    if (ms > mostMs) throw new Error(`After ${mostMs} ms it is still not so: ${isSo}`);
    await wait(50);
  }
}

/** Two pages in an invited room, just as their first round begins. */
export async function startDuel(settings: Partial<RoomSettings> = {}, server = createLocalServer(settings)) {
  const wires = [server.wire(), server.wire()] as const;
  const host = openPage(wires[0], 'new', { name: 'Host' });
  await until(host.view);
  const { code } = host.view();
  const guest = openPage(wires[1], code, { name: 'Guest' });
  await until(() => guest.own().isRunning && host.own().isRunning);
  return { server, wires, host, guest, code };
}

const pictureOf = (game: GameState) => [
  formatBoard(game),
  game.score,
  game.lines,
  game.pieces,
  game.elapsedMs,
];

/** Each page's result, boards and tally of attacks are those of the room's record. */
export function expectAgreement(record: string | null, ...pages: Page[]): void {
  const verified = verifyMatch(record!);
  if (!verified.ok) throw new Error(verified.message);
  const { wins, winner, forfeitedBy, status } = verified.value;
  const rounds = verified.value.rounds
    .filter(({ finished }) => finished)
    .map(({ winner, figures }) => ({ winner, figures }));
  const last = verified.value.rounds.at(-1)!.figures;
  expect(status).toBe('over');
  for (const page of pages) {
    expect(page.view()).toMatchObject({ record, wins, winner, rounds });
    expect(page.view().forfeit?.player ?? null).toBe(forfeitedBy);
    const games = page.boards.map((board) => board.getState());
    expect(games.map((game) => ({ ...game, attack: totalAttack(game) }))).toMatchObject(last);
    expect(page.boards.map((board) => pictureOf(board.getState()))).toEqual(
      pages[0]!.boards.map((board) => pictureOf(board.getState())),
    );
  }
}
