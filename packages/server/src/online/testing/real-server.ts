// Pages and requests for a server with real sockets.
import { randomBytes } from 'node:crypto';
import { PROTOCOL_VERSION, type SeatRequest } from '@kostky/protocol';
import { expect, onTestFinished } from 'vitest';
import { colyseusTransport } from '../../../../react/src/features/online/client/colyseus.ts';
import { startServer, type ServerConfig } from '../../index.ts';
import { tempFolder } from '../../testing/process.ts';
import { visitor } from '../../testing/visitor.ts';
import { expectAgreement } from './duel.ts';
import { openPage, type Page } from './page.ts';

export type Server = { url: string };

export const soon = <Value>(read: () => Value) => expect.poll(read, { timeout: 30_000, interval: 25 });

export const newSecret = () => randomBytes(16).toString('hex');

export const transportTo = (server: Server, secret = newSecret()) =>
  colyseusTransport(server.url, async () => ({ 'Kostky-Authorization': `Bearer ${secret}` }));

/** `secret` may be a token. */
export function openAt(
  server: Server,
  room: string,
  { secret = newSecret(), ...request }: Omit<SeatRequest, 'room'> & { secret?: string } = {},
) {
  return Object.assign(openPage(transportTo(server, secret), room, request), { secret });
}

export const askSeat = (server: Server, room: unknown, caller: Parameters<typeof visitor>[1] = {}) =>
  visitor(server, caller).call('POST', '/api/online', { version: PROTOCOL_VERSION, room });

/** The pages run in the server's process, and would make it busy on a slow machine. */
export async function start(config: ServerConfig = {}) {
  const server = await startServer({
    ...{ port: 0, data: tempFolder(), logLevel: 'silent', online: { firstTo: 1 } },
    ...config,
    limits: { cpuPercent: 100, ...config.limits },
  });
  onTestFinished(server.close);
  return server;
}

export const untilPhase = (pages: readonly Page[], phase: string) =>
  soon(() => pages.map((page) => page.view()?.phase)).toEqual(pages.map(() => phase));

export async function pair(first: Server, second = first, names = ['', '']) {
  const host = openAt(first, 'new', { name: names[0] });
  await soon(host.view).toBeTruthy();
  const guest = openAt(second, host.view().code, { name: names[1] });
  await untilPhase([host, guest], 'playing');
  return [host, guest] as const;
}

export async function playOut([winner, loser]: readonly Page[]) {
  loser.throwAway();
  await untilPhase([winner, loser], 'over');
  expect(winner.view()).toMatchObject({ winner: winner.state().seat, forfeit: null });
  expectAgreement(winner.view().record!, winner, loser);
}
