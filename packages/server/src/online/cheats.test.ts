import { parseReplay, verifyMatch } from '@kostky/engine';
import { readSteps, writeSteps, type PageMessage } from '@kostky/protocol';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { expectAgreement, startDuel, until, wait, withFakeTime } from './testing/duel.ts';
import { createLocalServer, type Wire } from './testing/local-server.ts';
import { openPage } from './testing/page.ts';

withFakeTime();

function changeSteps(wire: Wire, change: (steps: string) => string): void {
  wire.tamper = (message) =>
    message.type === 'steps' ? { ...message, steps: change(message.steps) } : message;
}

describe('a page that cheats', () => {
  it.each([
    ['moves through the wall', Array(7).fill({ type: 'left' }), 'impossible'],
    ['holds twice', [{ type: 'hold' }, { type: 'hold' }], 'impossible'],
    ['takes garbage that nobody sent', [{ type: 'garbage', rows: 1, hole: 9 }], 'impossible'],
    ['runs its clock ahead', [{ type: 'tick', ms: 1200 }], 'ahead'],
    ['skips to the end of the round', [{ type: 'tick', ms: 9_999_999 }], 'ahead'],
  ])('forfeits if it %s, and the room next door plays on', async (_, steps, foul) => {
    const server = createLocalServer();
    const neighbours = await startDuel({}, server);
    const { wires, host, guest } = await startDuel({}, server);
    changeSteps(wires[1], () => writeSteps(steps));
    await wait(400);
    expect(host.view()).toMatchObject({ phase: 'over', winner: 0, forfeit: { player: 1, foul } });
    expectAgreement(server.results[0]!.record, host, guest);

    neighbours.host.throwAway();
    await until(() => neighbours.host.view().phase === 'over');
    expect(neighbours.guest.view()).toMatchObject({ wins: [0, 2], forfeit: null });
  });

  it('forfeits if it places pieces faster than anybody can', async () => {
    const { host, guest } = await startDuel();
    guest.play(2, 40);
    await wait(2500);
    expect(host.view().forfeit).toEqual({ player: 1, foul: 'impossible' });
  });

  it('gains no time by slowing its clock', async () => {
    const { wires, host } = await startDuel();
    changeSteps(wires[1], (steps) =>
      writeSteps(readSteps(steps)!.map((step) => (step.type === 'tick' ? { ...step, ms: 10 } : step))),
    );
    for (let second = 0; second < 30; second++) {
      await wait(1000);
      expect(host.own().getState().elapsedMs - host.boards[1].getState().elapsedMs).toBeLessThan(3500);
    }
    expect(host.view().forfeit).toBeNull();
  });

  it('gets all the garbage that it withholds, at most three seconds late', async () => {
    const { server, wires, host, guest } = await startDuel({ firstTo: 1 });
    const toldAt: number[] = [];
    const startedAt = performance.now();
    wires[1].censor = (message) =>
      message.type === 'garbage' ? void toldAt.push(performance.now() - startedAt) : message;
    host.play(5, 250);
    await until(() => host.view().phase === 'over');

    const { record } = server.results[0]!;
    const view = host.view();
    expect(view).toMatchObject({ winner: 0, forfeit: null });
    // This checks that what the guest took is what the host sent.
    expectAgreement(record, host, guest);
    const { actions } = parseReplay(verifyMatch(record!).value.rounds[0].replays[1]).value;
    const takenAt: number[] = [];
    actions.reduce((ms, action) => (action.type === 'garbage' && takenAt.push(ms), ms + (action.ms ?? 0)), 0);
    expect(takenAt.length).toBeGreaterThan(3);
    const lastMs = view.rounds[0]!.figures[1].elapsedMs - 3300;
    for (const told of toldAt.filter((ms) => ms < lastMs)) {
      expect(takenAt.some((taken) => taken > told - 300 && taken < told + 3300)).toBe(true);
    }
  });

  it('forfeits if it takes fewer rows than were sent', async () => {
    const { wires, host } = await startDuel();
    changeSteps(wires[1], (steps) =>
      writeSteps(readSteps(steps)!.map((step) => (step.type === 'garbage' ? { ...step, rows: 1 } : step))),
    );
    host.play(5, 250);
    await until(() => host.view().phase === 'over');
    expect(host.view().forfeit).toEqual({ player: 1, foul: 'impossible' });
  });

  it('cannot keep a lost round open by falling silent', async () => {
    const { wires, host } = await startDuel({ firstTo: 1 });
    wires[1].tamper = (message) => (message.type === 'steps' ? undefined : message);
    host.play(5, 250);
    await until(() => host.view().phase === 'over');
    expect(host.view()).toMatchObject({ winner: 0, forfeit: null });
  });

  it('is cut off when it floods the room', async () => {
    const { server, code } = await startDuel();
    const room = server.rooms.get(code)!;
    const socket = { send: vi.fn(), close: vi.fn(), backlog: () => 0 };
    room.join(socket, { player: 'flood', name: '', role: 'player' });
    let pings = 0;
    while (!socket.close.mock.calls.length && pings++ < 10_000)
      room.receive(socket, '{"type":"ping","at":1}');
    expect(pings).toBeLessThan(1000);
  });

  it('cannot play as a watcher', async () => {
    const { server, host, code } = await startDuel();
    const wire = server.wire();
    wire.tamper = (message) =>
      message.type === 'ping'
        ? { type: 'steps', epoch: 1, from: 0, steps: writeSteps([{ type: 'hardDrop' }]) }
        : message;
    const watcher = openPage(wire, code);
    await wait(500);
    expect(watcher.state().trouble).toBe('badMessage');
    expect(host.boards.map((board) => board.getState().pieces)).toEqual([0, 0]);
  });
});

it('any messages leave the honest player unharmed and the record sound', async () => {
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer({ min: -1, max: 40 }),
    fc.stringMatching(/^([A-J]|[g-z]{1,3}[A-Z]){0,12}A\.$/),
  );
  const change = fc.record({
    field: fc.constantFrom('type', 'epoch', 'from', 'steps', 'at', '__proto__'),
    value: odd,
  });
  const changes = fc.array(
    fc.oneof({ arbitrary: fc.constant(null), weight: 3 }, { arbitrary: change, weight: 1 }),
    { minLength: 20, maxLength: 40 },
  );
  await fc.assert(
    fc.asyncProperty(changes, async (list) => {
      const { server, wires, host, guest, code } = await startDuel({ firstTo: 1 });
      wires[1].tamper = (message: PageMessage) => {
        const next = list.pop();
        return next ? { ...message, [next.field]: next.value } : message;
      };
      const pages = [guest];
      while (list.length && host.view().phase === 'playing') {
        await wait(210);
        if (pages.at(-1)!.state().trouble) pages.push(openPage(wires[1], code));
      }
      await wait(10);
      if (pages.at(-1)!.state().trouble) pages.push(openPage(wires[1], code));
      pages.at(-1)!.throwAway();
      await until(() => host.view().phase === 'over');
      expect(host.view().winner).toBe(0);
      expectAgreement(server.results[0]!.record, host);
      for (const page of [host, ...pages]) page.close();
      vi.clearAllTimers();
    }),
    { seed: 15, numRuns: 30 },
  );
});
