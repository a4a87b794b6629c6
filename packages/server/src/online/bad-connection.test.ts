import { incomingRows } from '@kostky/engine';
import { totalAttack } from '@kostky/rules/internal';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { expectAgreement, startDuel, until, wait, withFakeTime } from './testing/duel.ts';
import { openPage } from './testing/page.ts';

withFakeTime();

describe('an honest player', () => {
  it('never forfeits, whatever the delays, stalls and cuts', async () => {
    const mishap = fc.record({
      afterMs: fc.integer({ min: 0, max: 5000 }),
      player: fc.constantFrom(0, 1),
      kind: fc.constantFrom('stall', 'cut', 'oneSidedCut', 'frozenPage'),
      ms: fc.integer({ min: 0, max: 8000 }),
    });
    const delays = fc.array(fc.integer({ min: 0, max: 600 }), { minLength: 1, maxLength: 7 });
    await fc.assert(
      fc.asyncProperty(
        delays,
        fc.array(mishap, { minLength: 3, maxLength: 6 }),
        async (delaysMs, mishaps) => {
          const { server, wires, host, guest } = await startDuel();
          const pages = [host, guest];
          let sent = 0;
          const jitter = () => delaysMs[sent++ % delaysMs.length]!;
          for (const wire of wires) wire.delayMs = jitter;
          host.play(3, 210);
          guest.play(3, 260);

          for (const { afterMs, player, kind, ms } of mishaps) {
            const wire = wires[player];
            await wait(afterMs);
            const endsAt = performance.now() + ms;
            if (kind === 'stall') wire.delayMs = () => Math.max(jitter(), endsAt - performance.now());
            else if (kind === 'frozenPage') pages[player]!.client.suspend();
            else {
              wire.refusal = 'unreachable';
              wire.cut(kind === 'oneSidedCut');
            }
            await wait(ms);
            wire.refusal = undefined;
            pages[player]!.client.resume();
            await until(() => pages[player]!.state().isConnected, 10_000);
          }
          guest.throwAway(150);
          await until(() => pages.every((page) => page.view().phase === 'over'));
          expect(host.view().forfeit).toBeNull();
          expectAgreement(server.results[0]!.record, host, guest);
          for (const page of pages) page.close();
          vi.clearAllTimers();
        },
      ),
      { seed: 15, numRuns: 5 },
    );
  });

  it('gets no garbage from an attack that crossed an equal one of their own', async () => {
    const { wires, host, guest } = await startDuel();
    for (const wire of wires) wire.delayMs = () => 400;
    // The same pieces and the same bot: the guest makes each of the host's attacks a moment later.
    host.play(4, 1000);
    await wait(300);
    guest.play(4, 1000);
    await until(() => totalAttack(host.boards[1].getState()) > 0);
    await wait(1000);
    expect(totalAttack(guest.boards[0].getState())).toBe(totalAttack(host.boards[1].getState()));
    expect([host, guest].map((page) => incomingRows(page.own().getState()))).toEqual([0, 0]);
    expect(host.view()).toMatchObject({ phase: 'playing', forfeit: null });
  });

  it('loses no move to a cut that is mended within three seconds', async () => {
    const { wires, host, guest } = await startDuel();
    for (const wire of wires) wire.delayMs = () => 150;
    guest.play(3, 200);
    await wait(2000);
    const { loads } = guest.own();
    wires[1].cut();
    await wait(2000);
    guest.rest();
    await wait(1000);
    expect(guest.own().loads).toBe(loads);
    expect(guest.own().getState().pieces).toBe(20);
    expect(host.boards[1].getState().pieces).toBe(20);
  });

  it('has the game played on while away, and returns to the same round after 13 seconds', async () => {
    const { wires, host, guest } = await startDuel();
    host.play(3, 700);
    wires[1].refusal = 'unreachable';
    wires[1].cut();
    await wait(13_000);
    expect(host.view().seats[1]!.presence).toBe('dropped');
    expect(host.boards[1].getState().elapsedMs).toBeGreaterThan(12_500);

    wires[1].refusal = undefined;
    await wait(5000);
    expect(host.view()).toMatchObject({ phase: 'playing', rounds: [], seats: [{}, { presence: 'here' }] });
    expect(guest.boards[0].getState().pieces).toBeGreaterThan(23);
    guest.own().apply({ type: 'hardDrop' });
    await wait(500);
    expect(host.boards[1].getState().pieces).toBe(guest.own().getState().pieces);
  });

  it('finds the game as it was after a reload', async () => {
    const { server, wires, host, guest, code } = await startDuel();
    guest.play(3, 300);
    await wait(3050);
    guest.rest();
    await wait(200);
    guest.close();
    await wait(1000);
    const reloaded = openPage(server.wire(wires[1].player), code);
    await wait(200);
    expect(reloaded.own().getState()).toMatchObject({ pieces: 10, status: 'playing' });
    reloaded.throwAway();
    await until(() => host.view().phase === 'over');
    expect(host.view().forfeit).toBeNull();
  });

  it('loses after 15 seconds away, and is shown that on return', async () => {
    const { server, wires, host, guest } = await startDuel();
    wires[1].refusal = 'unreachable';
    wires[1].cut();
    await wait(14_900);
    expect(host.view().phase).toBe('playing');
    await wait(300);
    expect(host.view()).toMatchObject({ winner: 0, forfeit: { player: 1, foul: 'absent' } });
    wires[1].refusal = undefined;
    await wait(2000);
    expectAgreement(server.results[0]!.record, host, guest);
  });

  it('dials again when the line falls silent, and is told when the room stays out of reach', async () => {
    const { wires, guest } = await startDuel();
    wires[1].censor = () => undefined;
    await wait(6100);
    expect(guest.state().isConnected).toBe(false);
    wires[1].refusal = 'unreachable';
    await wait(30_000);
    expect(guest.state()).toMatchObject({ trouble: 'lost' });
  });

  it('is not punished when the server itself stands for 12 seconds', async () => {
    let stoodMs = 0;
    const { server, host, guest } = await startDuel({ now: () => performance.now() + stoodMs });
    host.play(3, 250);
    guest.play(3, 300);
    await wait(15_000);
    stoodMs = 12_000;
    await wait(2000);
    expect(guest.own().getState().elapsedMs).toBeGreaterThan(28_000);
    guest.throwAway();
    await until(() => guest.view().phase === 'over');
    expect(guest.view().forfeit).toBeNull();
    expectAgreement(server.results[0]!.record, host, guest);
  });
});
