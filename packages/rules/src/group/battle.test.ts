import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createReplay, verifyReplay, type Action } from '../index.ts';
import { battleOrder, createBattle, pressureBy, reduceBattle, waitingRows, type Battle } from './battle.ts';
import { AIMS } from './targets.ts';

/** Rows that are full already go with the first lock, so that random play attacks. */
const setupWith = (fullRows: number) => ({ board: `${'GGGGGGGGGG\n'.repeat(fullRows)}GGGGGGGGG.` });
const solo = (count: number) => Array(count).fill(null);
const play = (battle: Battle, player: number, ...steps) =>
  steps.reduce(
    (before, step) => reduceBattle(before, { type: 'step', player, step: step.type ? step : { type: step } }),
    battle,
  );
const attackOfFour = (teams: (number | null)[]) =>
  createBattle({ rules: 'modern', setup: setupWith(4) }, teams);
const waitingOf = ({ players }: Battle) => players.map(waitingRows);

function topOut(battle: Battle, player: number): Battle {
  while (!battle.players[player].isOut) battle = play(battle, player, 'hardDrop');
  return battle;
}

describe('an attack', () => {
  it('goes to whoever has been sent least, and never to the same team', () => {
    let battle = attackOfFour([0, 0, 1, 1, 2]);
    battle = play(play(battle, 0, 'hardDrop'), 1, 'hardDrop');
    expect(waitingOf(battle)).toEqual([0, 0, 4, 4, 0]);
  });

  it('pays back the last attacker, with what is left after cancelling', () => {
    let battle = createBattle({ rules: 'modern', setup: setupWith(4) }, solo(4));
    battle = reduceBattle(battle, { type: 'aim', player: 1, aim: 'payback' });
    battle = play(battle, 0, 'hardDrop');
    // Two of the four rows are gone already.
    battle = {
      ...battle,
      players: battle.players.with(1, { ...battle.players[1], due: [{ rows: 2, hole: 0, atMs: 0 }] }),
    };
    expect(play(battle, 1, 'hardDrop').events).toEqual([{ type: 'attack', from: 1, to: 0, rows: 2 }]);
  });

  it.each([
    [29_999, 10],
    [30_000, 16],
  ])('finishes the highest stack, and at %i ms what does not fit goes to the next', (clockMs, most) => {
    let battle = reduceBattle(attackOfFour(solo(7)), { type: 'clock', clockMs });
    for (let player = 0; player < 5; player++) {
      battle = play(reduceBattle(battle, { type: 'aim', player, aim: 'finish' }), player, 'rotateCw');
    }
    battle = {
      ...battle,
      players: battle.players.with(
        6,
        createBattle({ rules: 'modern', setup: setupWith(9) }, [null]).players[0],
      ),
    };
    for (let player = 0; player < 5; player++) battle = play(battle, player, 'hardDrop');
    expect([waitingOf(battle)[6], battle.rows.dropped]).toEqual([most, 0]);
    expect(battle.rows.sent).toBeGreaterThan(most);
  });

  it.each([
    [10_000, 0],
    [10_001, null],
  ])('earns a knock-out %i ms later for %s', (clockMs, by) => {
    const battle = reduceBattle(play(attackOfFour(solo(3)), 0, 'hardDrop'), { type: 'clock', clockMs });
    const after = reduceBattle(battle, { type: 'forfeit', player: 1 });
    expect(after.events).toEqual([{ type: 'out', player: 1, by }]);
    expect([after.players[0].knockouts, after.rows.dropped]).toEqual([by === null ? 0 : 1, 4]);
  });
});

it('sends everyone a row each 10 s from two minutes, each 5 s from three and each 2 s from four', () => {
  const times = [
    119_999, 120_000, 129_999, 130_000, 179_999, 180_000, 185_000, 239_999, 240_000, 242_000, 300_000,
  ];
  expect(times.map(pressureBy)).toEqual([0, 1, 1, 2, 6, 7, 8, 18, 19, 20, 49]);
  expect(waitingOf(reduceBattle(attackOfFour(solo(2)), { type: 'clock', clockMs: 130_000 }))).toEqual([2, 2]);
});

it('goes by game time, so the last player must first outlast one who was heard of sooner', () => {
  let battle = createBattle({ rules: 'modern' }, solo(2));
  battle = topOut(play(battle, 0, { type: 'tick', ms: 900 }), 0);
  expect(battle.isOver).toBe(false);
  expect(battleOrder(topOut(battle, 1))).toEqual([0, 1]);
  const outlasted = play(battle, 1, { type: 'tick', ms: 901 });
  expect([outlasted.isOver, battleOrder(outlasted)]).toEqual([true, [1, 0]]);
});

it('ends when one team is left', () => {
  let battle = play(createBattle({ rules: 'modern' }, [0, 1, 0, 1]), 0, { type: 'tick', ms: 1 });
  battle = topOut(battle, 1);
  expect(battle.isOver).toBe(false);
  expect(topOut(battle, 3).isOver).toBe(true);
});

it('accounts for every row, gives a total order, and leaves games that verify', () => {
  const act = fc.record({
    player: fc.nat(7),
    kind: fc.constantFrom(
      'hardDrop',
      'hardDrop',
      'left',
      'right',
      'rotateCw',
      'take',
      'take',
      'tick',
      'clock',
      ...AIMS,
    ),
    ms: fc.integer({ min: 1, max: 3000 }),
  });
  const teams = fc.oneof(
    fc.integer({ min: 2, max: 8 }).map(solo),
    fc.array(fc.nat(3), { maxLength: 6 }).map((more) => [0, 1, ...more]),
  );
  const seen = { cancelled: 0, risen: 0, dropped: 0 };
  fc.assert(
    fc.property(
      teams,
      fc.nat(8),
      fc.array(act, { minLength: 100, maxLength: 400 }),
      (teams, fullRows, acts) => {
        const options = { rules: 'modern', seed: fullRows, setup: setupWith(fullRows) } as const;
        let battle = createBattle(options, teams);
        const logs = teams.map(() => [{ type: 'start' }] as Action[]);
        for (const { kind, ms, ...rest } of acts) {
          const player = rest.player % teams.length;
          const before = battle;
          const due = battle.players[player].due[0] ?? { rows: 1, hole: 0 };
          const step =
            kind === 'take' ? { type: 'garbage', rows: due.rows, hole: due.hole } : { type: kind, ms };
          if (kind === 'clock')
            battle = reduceBattle(battle, { type: 'clock', clockMs: battle.clockMs + 5 * ms });
          else if (AIMS.includes(kind as never))
            battle = reduceBattle(battle, { type: 'aim', player, aim: kind as never });
          else if ((battle = play(battle, player, step)) !== before) logs[player].push(step as Action);

          const { sent, cancelled, risen, dropped } = battle.rows;
          expect(sent).toBe(
            cancelled + risen + dropped + waitingOf(battle).reduce((sum, rows) => sum + rows),
          );
          expect(Math.max(...waitingOf(battle))).toBeLessThanOrEqual(16);
          for (const event of battle.events) {
            if (event.type === 'attack' && teams[event.from] !== null)
              expect(teams[event.to]).not.toBe(teams[event.from]);
          }
        }
        for (const name in seen) seen[name] += battle.rows[name];

        const order = battleOrder(battle);
        expect([...order].sort()).toEqual([...teams.keys()]);
        const times = order.map((player) =>
          battle.players[player].isOut ? battle.players[player].game.elapsedMs : 1e9,
        );
        expect(times).toEqual([...times].sort((a, b) => b - a));
        battle.players.forEach(({ game: { score, elapsedMs, outcome } }, player) => {
          const replay = createReplay({ ...options, versus: true }, logs[player]);
          expect(verifyReplay(replay)).toMatchObject({ ok: true, value: { score, elapsedMs, outcome } });
        });
      },
    ),
    { seed: 24, numRuns: 40 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
});
