import {
  createBot,
  createGame,
  createMatch,
  formatBoard,
  gameOptions,
  verifyMatch,
  verifyReplay,
} from '@kostky/engine';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  addBot,
  addKeys,
  addRemote,
  addRival,
  createCommands,
  createLocalMatch,
  createPlay,
  createPlayback,
  createRuntime,
  loadReplay,
  LOCAL_MATCH,
  ONLINE_MATCH,
  steadyPace,
} from './index.ts';
import { createFakeClock } from './testing/fake-clock.ts';

const SPRINT = { rules: 'modern', goal: { lines: 8 }, seed: 3 } as const;

function solo(options = SPRINT, policy?) {
  const clock = createFakeClock();
  const runtime = createRuntime([createPlay(createGame(options), 'player')], policy, clock);
  const commands = createCommands(runtime, 0, () => createGame(options));
  const keys = addKeys(runtime, 0, () => gameOptions(runtime.play(0).game).rules.handling);
  runtime.run();
  return { clock, runtime, commands, keys, game: (index = 0) => runtime.play(index).game };
}

/** The replay of a bot's sprint, with a move every `moveMs`. */
function botReplay(moveMs) {
  const { clock, runtime, commands } = solo();
  addBot(runtime, 0, createBot(), steadyPace(moveMs));
  commands.drive('bot', { type: 'start' });
  clock.wait(120_000);
  expect(runtime.play(0).game.outcome).toBe('goal');
  return runtime.play(0).log.replay();
}

it('needs no DOM', () => expect([typeof document, typeof window]).toEqual(['undefined', 'undefined']));

describe('a match against the bot', () => {
  function begin() {
    const clock = createFakeClock();
    const plays = createMatch().games.map((game) => createPlay(game, 'player'));
    const runtime = createRuntime(plays, LOCAL_MATCH, clock);
    const results = [];
    const match = createLocalMatch(runtime, {
      current: {
        nextSetup: () => ({ options: { seed: 1, firstTo: 2 }, strength: 4 }),
        createBot: (strength) => createBot({ strength }),
        countdownMs: () => 1800,
        isAttended: () => true,
        onMatchOver: (result) => results.push(result),
      },
    });
    const commands = createCommands(runtime, 0, () => createGame());
    runtime.run();
    match.mount();
    commands.request('start', 0);
    return { clock, runtime, match, commands, results };
  }

  it('plays every round on one timer, to a record that verifies', () => {
    const { clock, match, results } = begin();
    const phases = [match.store.getState().phase];
    match.store.subscribe(({ phase }) => phase !== phases.at(-1) && phases.push(phase));
    clock.wait(600_000);

    expect(phases).toEqual(['playing', 'roundOver', 'playing', 'roundOver', 'over']);
    expect(results).toMatchObject([{ winner: 1, wins: [0, 2], strength: 4 }]);
    const { winner, wins, rounds, record } = results[0];
    expect(verifyMatch(record)).toMatchObject({ ok: true, value: { winner, wins, rounds } });
    expect([clock.mostTimers(), clock.timers()]).toEqual([1, 0]);
  });

  it('keeps both games at the same millisecond through stalls and pauses', () => {
    const { clock, runtime, commands } = begin();
    const times = () => runtime.getState().plays.map(({ game }) => game.elapsedMs);
    clock.wait(3000);
    clock.stall(5000);
    clock.wait(100);
    runtime.pause();
    const [paused] = times();
    clock.wait(10_000);
    expect([...times(), clock.timers()]).toEqual([paused, paused, 0]);
    commands.request('resume', 0);
    clock.wait(1800 + 500);
    runtime.update();
    expect(times()).toEqual([paused + 500, paused + 500]);
  });

  it('lets nothing else take the place of its games', () => {
    const { clock, runtime, commands } = begin();
    clock.wait(3000);
    const options = gameOptions(runtime.play(0).game);
    commands.reset();
    commands.rewind([{ type: 'start' }]);
    commands.load(createGame(), [], { driver: 'player', assisted: false });
    commands.drive('bot', { type: 'restart' });
    commands.request('restart', 0);
    expect(gameOptions(runtime.play(0).game)).toBe(options);
    expect(runtime.play(0).game).toMatchObject({ status: 'playing', elapsedMs: 1200 });
  });
});

it("keeps a rival at the player's time through a pause and a restart, to the rival's own end", () => {
  const { value: rival } = loadReplay(botReplay(60));
  const { clock, runtime, commands, game } = solo();
  const removeRival = addRival(runtime, 1, rival);
  commands.request('start', 0);
  clock.wait(2000);
  runtime.pause();
  clock.wait(5000);
  expect(game(1).elapsedMs).toBe(2000);
  expect(formatBoard(game(1))).toBe(formatBoard(rival.atTime(2000).state));

  commands.request('restart', 0);
  expect(game(1)).toMatchObject({ elapsedMs: 0, pieces: 0 });
  clock.wait(rival.end.state.elapsedMs + 100);
  expect([game(0).status, game(1).outcome, game(1).score]).toEqual([
    'playing',
    'goal',
    rival.end.state.score,
  ]);
  removeRival();
  expect(runtime.getState().plays).toHaveLength(1);
});

it('comes to the same end of a replay whatever is sought on the way, at any speed', () => {
  const replay = botReplay(40);
  const { options, ...end } = verifyReplay(replay).value;
  const { value: timeline } = loadReplay(replay);
  const seeks = fc.array(fc.nat(end.elapsedMs - 1), { maxLength: 4 });
  fc.assert(
    fc.property(seeks, fc.integer({ min: -1, max: 3 }), (times, faster) => {
      const { clock, runtime, game } = solo(options);
      const playback = createPlayback(runtime, [timeline]);
      playback.mount();
      playback.changeSpeed(faster);
      for (const ms of times) {
        playback.play();
        clock.wait(100);
        playback.seek(ms);
        expect(game().elapsedMs).toBe(ms);
      }
      playback.play();
      clock.wait(3 * end.elapsedMs);
      expect(game()).toMatchObject(end);
      expect([playback.store.getState().ended, clock.timers()]).toEqual([true, 0]);
    }),
    { seed: 21, numRuns: 15 },
  );
});

it("plays a remote player's actions at their pace, and catches up with a backlog", () => {
  const { clock, runtime, game } = solo();
  runtime.set(0, createPlay(game(), 'replay'));
  const remote = addRemote(runtime, 0);
  remote.add([{ type: 'start' }, { type: 'tick', ms: 100 }, { type: 'hardDrop' }]);
  clock.wait(96);
  expect(game().pieces).toBe(0);
  clock.wait(16);
  expect([game().pieces, clock.timers()]).toEqual([1, 0]);
  remote.add([{ type: 'tick', ms: 3000 }, { type: 'hardDrop' }]);
  clock.wait(700);
  expect(game().pieces).toBe(2);
});

describe('keys', () => {
  it('make the same game however late the timer fires', () => {
    const replays = [0, 7, 200].map((lateMs) => {
      const { clock, runtime, commands, keys } = solo();
      commands.request('start', 0);
      for (const move of ['left', 'softDrop', 'right', 'softDrop']) {
        keys.press(move);
        clock.wait(700, lateMs);
        keys.release(move);
      }
      runtime.pause();
      return runtime.play(0).log.replay();
    });
    expect(new Set(replays).size).toBe(1);
  });

  it('count as one press while they stay down, and wake nobody at the end of a tap', () => {
    const { clock, runtime, commands, keys } = solo();
    commands.request('start', 0);
    keys.press('left');
    clock.wait(600);
    keys.release('left');
    keys.press('right');
    const state = runtime.getState();
    clock.wait(30);
    keys.release('right');
    expect(runtime.getState()).toBe(state);
    keys.press('hardDrop');
    expect(runtime.play(0).log.pressesPerPiece()).toBe(3);
  });
});

it('neither pauses nor skips a stall under the online policy', () => {
  const { clock, runtime, game } = solo(SPRINT, ONLINE_MATCH);
  runtime.begin();
  runtime.pause();
  clock.stall(5000);
  runtime.update();
  expect(game()).toMatchObject({ status: 'playing', elapsedMs: 5000 });
});
