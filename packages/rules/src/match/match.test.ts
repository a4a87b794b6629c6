import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  createGame,
  createMatch,
  createMatchRecord,
  gameOptions,
  garbageDue,
  incomingBatches,
  incomingRows,
  nextPieces,
  reduce,
  reduceMatch,
  verifyMatch,
  type Match,
  type MatchAction,
  type Player,
} from '../index.ts';
import { crossAttacks, msUntilNextMatchStep, type TimedAttack } from '../internal.ts';
import { anyMove, runs } from '../testing/arbitraries.ts';
import { botMoves, quad, started, later, tick, topOut, WELL } from '../testing/matches.ts';
import { valueOf } from '../testing/replays.ts';

const well = { setup: WELL, gravity: false };
const nextRound: MatchAction[] = [{ type: 'nextRound' }, { type: 'start' }];
const attacks = ({ events }: Match) => events.filter((event) => event.type === 'attack');
const quiet = (match: Match) => ({
  ...match,
  events: [],
  games: match.games.map((game) => ({ ...game, events: [] })),
});
const verified = (match: Match) => valueOf(verifyMatch(createMatchRecord(match)!));

describe('an attack', () => {
  it('arrives when its millisecond is over', () => {
    const sent = started(well, tick(100), quad(0));
    expect([sent.games.map(incomingRows), msUntilNextMatchStep(sent)]).toEqual([[0, 0], 1]);
    expect(later(sent, tick(50)).games.map(incomingBatches)).toMatchObject([
      [],
      [{ rows: 4, ripeAtMs: 600 }],
    ]);
  });

  it('does not cancel one from the same millisecond, and both get the same hole', () => {
    const match = started(well, quad(0), quad(1), tick(1));
    expect(match.games.map(incomingRows)).toEqual([4, 4]);
    expect(attacks(match)[0]!.hole).toBe(attacks(match)[1]!.hole);
    expect(started(well, quad(0), tick(1), quad(1), tick(1)).games.map(incomingRows)).toEqual([0, 0]);
  });

  it.each([
    [119_999, 4],
    [120_000, 5],
    [180_000, 6],
    [599_000, 12],
  ])('of four rows at %i ms brings %i', (ms, rows) => {
    expect(incomingRows(started(well, tick(ms), quad(0), tick(1)).games[1])).toBe(rows);
  });

  it('made by the lock delay inside a long tick has its own time', () => {
    const match = started(
      { setup: WELL },
      { type: 'rotateCw', player: 0 },
      Array(20).fill({ type: 'softDrop', player: 0 }),
      tick(900),
    );
    expect(attacks(match)).toMatchObject([{ player: 0, rows: 4, atMs: 500 }]);
  });
});

describe('a match', () => {
  it('deals both players the same pieces, and new ones each round', () => {
    const first = started();
    const second = later(first, topOut(0), tick(1), nextRound);
    for (const { games } of [first, second]) expect(games[0]).toEqual(games[1]);
    expect(nextPieces(second.games[0])).not.toEqual(nextPieces(first.games[0]));
  });

  it('goes to the first with two rounds, and a draw counts for nobody', () => {
    const lose = (player: Player) => [...topOut(player), tick(5000)];
    const open = started({}, lose(0), nextRound, topOut(0), topOut(1), nextRound, lose(1));
    expect(open).toMatchObject({ status: 'roundOver', wins: [1, 1], winner: null });
    const over = later(open, nextRound, lose(1));
    expect(over).toMatchObject({ status: 'over', wins: [2, 1], winner: 0 });
    expect(over.rounds.map(({ winner }) => winner)).toEqual([1, null, 0, 0]);
    expect(over.events.slice(-2).map(({ type }) => type)).toEqual(['roundOver', 'matchOver']);
    expect(later(over, nextRound, tick(5), { type: 'forfeit', player: 0 })).toBe(over);
    expect(verified(over)).toMatchObject({ status: 'over', wins: [2, 1], winner: 0, rounds: over.rounds });
  });

  it('draws a round at ten minutes, and ends after 25 rounds', () => {
    const drawn = started({ gravity: false }, tick(1e9));
    expect(drawn.rounds).toMatchObject([{ winner: null, figures: [{ elapsedMs: 6e5 }, { elapsedMs: 6e5 }] }]);
    const over = later(drawn, ...Array(24).fill([...nextRound, tick(1e9)]));
    expect([over, verified(over)]).toMatchObject(Array(2).fill({ status: 'over', winner: null }));
  });

  it.each([createMatch(), started({}, tick(9)), started({}, topOut(0), tick(1))])(
    'can be given up (%#)',
    (match) => {
      const over = reduceMatch(match, { type: 'forfeit', player: 1 });
      expect([over, verified(over)]).toMatchObject(
        Array(2).fill({ status: 'over', winner: 0, forfeitedBy: 1 }),
      );
    },
  );

  it.each([
    [() => createMatch({ firstTo: 0 }), 'options.firstTo must be a whole number from 1 to 10'],
    [() => createMatch({ mode: 'dig' } as never), 'not "mode"'],
    [() => createMatch({ rules: 'new' } as never), 'options.rules'],
    [() => started({}, { type: 'left' } as never), 'action.player must be 0 or 1'],
    [() => started({}, { type: 'pause' } as never), 'action.type'],
    [() => started({}, tick(0.5)), 'tick.ms'],
    [() => started({}, tick(1, 0)), "clocks: 'separate'"],
    [() => started({}, { type: 'garbage', player: 0, rows: 1, hole: 0 }), "clocks: 'separate'"],
    [() => started({ clocks: 'separate' }, tick(1)), 'action.player'],
  ])('refuses bad input %#', (act, message) => {
    expect(act).toThrow(message);
  });
});

const anyPlayer = fc.constantFrom<Player>(0, 1);
const anyOptions = fc.record({
  seed: fc.nat(),
  gravity: fc.boolean(),
  setup: fc.constantFrom(WELL, undefined),
});
const anyPlay = fc.oneof(
  { weight: 3, arbitrary: fc.constant('bot' as const) },
  { weight: 1, arbitrary: anyMove },
);

describe('any match with shared clocks', () => {
  const anyScript = fc.array(
    fc.oneof(fc.tuple(anyPlayer, anyPlay), fc.tuple(anyPlayer, anyPlay), fc.nat(700)),
    {
      maxLength: 80,
      size: 'max',
    },
  );

  function run(
    start: Match,
    script: (number | [Player, string])[],
    watch = (_: Match, __: MatchAction) => {},
  ) {
    let match = start;
    for (const step of script) {
      const actions =
        typeof step === 'number'
          ? [tick(step), ...nextRound]
          : step[1] === 'bot'
            ? botMoves(match, step[0])
            : [{ type: step[1], player: step[0] } as MatchAction];
      for (const action of actions) {
        watch(match, action);
        match = reduceMatch(match, action);
      }
    }
    return match;
  }

  it('does not depend on which player is listed first', () => {
    fc.assert(
      fc.property(anyOptions, anyScript, (options, script) => {
        const match = run(started(options), script);
        const swapped = run(
          started(options),
          script.map((step) => (typeof step === 'number' ? step : [(1 - step[0]) as Player, step[1]])),
        );
        expect([...swapped.games].reverse()).toEqual(match.games);
        expect([[...swapped.wins].reverse(), swapped.status]).toEqual([match.wins, match.status]);
      }),
      runs(60),
    );
  });

  it('is the same after two ticks as after their sum', () => {
    fc.assert(
      fc.property(anyOptions, anyScript, fc.nat(3000), fc.nat(40_000), (options, script, a, b) => {
        const match = run(started(options), script.slice(0, 12));
        expect(quiet(later(match, tick(a), tick(b)))).toEqual(quiet(later(match, tick(a + b))));
      }),
      runs(100),
    );
  });

  it('verifies, survives JSON, and tells enough to keep copies of its games', () => {
    fc.assert(
      fc.property(anyOptions, anyScript, (options, script) => {
        let copies = [...createMatch(options).games];
        const match = run(createMatch(options), [0, ...script], (before, action) => {
          const json = JSON.stringify(before);
          const next = reduceMatch(before, action);
          expect(JSON.stringify(before)).toBe(json);
          expect(JSON.stringify(reduceMatch(JSON.parse(json), action))).toBe(JSON.stringify(next));
          if (next === before) return;
          if (next.status === 'ready') copies = next.games.map((game) => createGame(gameOptions(game)));
          for (const event of next.events) {
            if (event.type === 'played') copies[event.player] = reduce(copies[event.player]!, event.action);
          }
        });
        expect(copies).toEqual(match.games);
        const { rounds, wins, winner } = verified(match);
        expect([rounds.filter(({ finished }) => finished), wins, winner]).toMatchObject([
          match.rounds,
          match.wins,
          match.winner,
        ]);
      }),
      runs(40),
    );
  });
});

describe('with separate clocks', () => {
  const separate = { ...well, clocks: 'separate' } as const;

  it('an attack waits until both games are past it, and must be taken as it is', () => {
    const early = started(separate, tick(100, 0), quad(0), tick(100, 0), tick(100, 1));
    expect(garbageDue(early, 1)).toEqual([]);
    const match = later(early, tick(1, 1));
    const { rows, hole } = garbageDue(match, 1)[0]!;
    expect(later(match, { type: 'garbage', player: 1, rows: rows - 1, hole })).toBe(match);
    expect(later(match, { type: 'garbage', player: 0, rows, hole })).toBe(match);
    expect(later(match, { type: 'garbage', player: 1, rows, hole }).games.map(incomingRows)).toEqual([0, 4]);
  });

  it('attacks that cross cancel, whichever is heard first', () => {
    const first = [tick(100, 0), ...quad(0), tick(200, 0)];
    const second = [tick(150, 1), ...quad(1), ...quad(1), tick(150, 1)];
    for (const match of [started(separate, first, second), started(separate, second, first)]) {
      // The second player's two clears are worth 4 and 5.
      expect([garbageDue(match, 0), garbageDue(match, 1)]).toMatchObject([[{ rows: 5 }], []]);
    }
  });

  it('a round goes to whoever lasted longer, not to whoever was heard last', () => {
    const match = started(separate, tick(900, 0), topOut(0), tick(800, 1));
    expect(match.status).toBe('playing');
    expect(later(match, topOut(1)).wins).toEqual([1, 0]);
    expect(later(match, tick(101, 1)).wins).toEqual([0, 1]);
  });

  it('no game runs over ten seconds past the other, or past garbage that it has not taken', () => {
    const match = started(separate, quad(0), tick(10_000, 0));
    expect(later(match, tick(1, 0))).toBe(match);
    const waiting = later(match, tick(10_000, 1));
    expect(later(waiting, tick(1, 1))).toBe(waiting);
    expect(verified(waiting).status).toBe('playing');
  });

  it('pages that hear and are heard late agree with the room, and the record verifies', () => {
    const anyScript = fc.array(
      fc.tuple(
        anyPlayer,
        fc.oneof(anyPlay, fc.integer({ min: 1, max: 200 }), fc.constantFrom('send', 'receive')),
      ),
      { minLength: 40, maxLength: 120, size: 'max' },
    );
    let crossed = 0;
    fc.assert(
      fc.property(fc.nat(), anyScript, (seed, script) => {
        let room = started({ ...separate, seed });
        const pages = room.games.map((game) => ({
          game,
          attacks: [] as TimedAttack[],
          outbox: [] as MatchAction[],
          inbox: [] as ReturnType<typeof attacks>,
        }));
        for (const [player, step] of script) {
          const page = pages[player]!;
          const act = (action: MatchAction) => {
            const before = page.game;
            page.game = reduce(before, action as never);
            if (page.game === before) return;
            page.outbox.push(action);
            for (const event of page.game.events) {
              if (event.type === 'clear')
                page.attacks.push({ rows: event.attack!.sent, atMs: page.game.elapsedMs });
            }
          };
          if (step === 'send') {
            for (const action of page.outbox.splice(0)) {
              if (room.status !== 'playing') break;
              const before = room;
              room = reduceMatch(room, action);
              expect(room).not.toBe(before);
              for (const attack of attacks(room)) pages[1 - attack.player]!.inbox.push(attack);
            }
          } else if (step === 'receive') {
            for (const delivery of page.inbox.splice(0)) {
              const { rows, attacks: left } = crossAttacks(delivery, page.attacks);
              page.attacks = left;
              if (rows < delivery.rows) crossed++;
              if (rows) act({ type: 'garbage', player, rows, hole: delivery.hole });
            }
          } else if (step === 'bot') {
            botMoves({ ...room, games: [page.game, page.game] }, player).forEach(act);
          } else {
            act(typeof step === 'number' ? tick(step, player) : { type: step, player });
          }
        }
        expect(verified(room).wins).toEqual(room.wins);
      }),
      runs(100),
    );
    expect(crossed).toBeGreaterThan(10);
  });
});
