import { expect, it } from 'vitest';
import { modern, type GameState } from '@kostky/rules';
import { after, ALL_TYPES, at, eventOf, play, rows } from '../../../rules/src/testing/play.ts';
import { createBot, suggestMoves } from '../index.ts';

const versus = { rules: 'modern', versus: true } as const;

const sentBy = (game: GameState) => eventOf(game, 'clear')?.attack?.sent ?? 0;

it('builds spins, keeps back-to-back, and sends more than four-row clears alone could', () => {
  let game = play({ ...versus, seed: 'attack' });
  const clears = [];
  while (!game.outcome && game.pieces < 300) {
    game = after(game, ...suggestMoves(game, { strength: 7 }));
    clears.push(...game.events.filter((event) => event.type === 'clear'));
  }
  expect(clears.filter(({ spin }) => spin === 'full').length).toBeGreaterThan(15);
  expect(clears.filter(({ backToBack }) => backToBack).length).toBeGreaterThan(15);
  expect(clears.reduce((sum, { attack }) => sum + attack!.sent, 0)).toBeGreaterThan(0.5 * 300);
});

it('turns into a slot, so that the reducer counts the spin', () => {
  const board = 'GG........\nG.........\nG.GGGGGGGG\nG..GGGGGGG\nG.GGGGGGGG';
  const game = play({ ...versus, rules: { ...modern, hold: false }, setup: { board, queue: 'T' } });
  expect(sentBy(after(game, ...suggestMoves(game)))).toBe(6);
});

it('digs out of danger', () => {
  const board = [1, 7, 3, 8].map((hole) => rows(4, `${'G'.repeat(hole)}.`.padEnd(10, 'G'))).join('');
  let game = play({ ...versus, setup: { board } });
  while (!game.outcome && game.pieces < 30) game = after(game, ...suggestMoves(game, { strength: 6 }));
  expect(game.status).toBe('playing');
  expect(game.lines).toBeGreaterThanOrEqual(18);
});

it('sees neither a hidden piece nor the hole of garbage that waits', () => {
  const plans = ALL_TYPES.map((hidden, hole) => {
    const game = play({ ...versus, setup: { queue: `LSTOZJ${hidden}` } }, { rows: 4, hole }, 500);
    return suggestMoves(game, { strength: 8 }).join();
  });
  expect(new Set(plans).size).toBe(1);
});

it('comes to the same moves in small steps as at once', () => {
  const game = play(versus);
  const bot = createBot();
  for (let nodes = 0; !bot.think(game); nodes = bot.nodes) expect(bot.nodes - nodes).toBeLessThan(250);
  expect(bot.nodes).toBeGreaterThan(20_000);
  expect(bot.moves(game)).toEqual(suggestMoves(game));
});

it('keeps to its choice while gravity runs between its moves', () => {
  const bot = createBot({ strength: 6 });
  let game = play({ ...versus, startLevel: 8 });
  let sent = 0;
  while (!game.outcome && game.pieces < 100) {
    game = after(game, 20);
    game = after(game, bot.moves(game)[0]!);
    sent += sentBy(game);
  }
  expect(game.status).toBe('playing');
  expect(sent).toBeGreaterThan(40);
  expect(bot.nodes / 100).toBeLessThan(3000);
});

it('chooses again when its place is out of reach, or somebody else has used the hold', () => {
  const setup = { board: rows(8, '.GGGG.GGGG'), active: at('I', 1, 3, 5), queue: 'O' };
  const game = play({ ...versus, setup });
  for (const changed of [after(game, 'hold'), after(game, 'left', ...Array(9).fill('softDrop'))]) {
    const bot = createBot({ strength: 1 });
    bot.moves(game);
    expect(after(changed, ...bot.moves(changed)).pieces).toBe(1);
  }
});

it('gets faster with each strength, from half a piece a second to three', () => {
  const paces = Array.from({ length: 10 }, (_, index) => createBot({ strength: index + 1 }).piecesPerSecond);
  expect([paces[0], paces[9], new Set(paces).size]).toEqual([0.5, 3, 10]);
  expect(paces).toEqual([...paces].sort((a, b) => a - b));
});

it.each([0, 11, 2.5, '5'])('refuses the strength %j', (strength) => {
  expect(() => suggestMoves(play({}), { strength } as never)).toThrow(
    'options.strength must be a whole number from 1 to 10',
  );
});
