// @ts-check
// Seeded battles of a class of beginners with one strong bot, on the pure rules.
import { createBot } from 'kostky/engine';
import { importSource } from '../rooms/source.js';
import { median, rounded } from '../samples.js';

/** @type {typeof import('../../../../packages/rules/src/internal.ts')} */
const { createBattle, draw, reduceBattle } = await importSource('rules/src/internal.ts');

const SEEDS = [1, 2, 3, 4, 5];
const BEGINNERS = 30;
const STRONG = 7;
const TICK_MS = 250;

/** @type {(seed: number, aim: 'even' | 'finish') => { endMs: number, firstOutMs: number }} */
function play(seed, aim) {
  const dice = { random: seed };
  const players = [STRONG, ...Array(BEGINNERS).fill(1)].map((strength) => {
    const bot = createBot({ strength });
    const isBeginner = strength === 1;
    const pieceMs = isBeginner ? 1400 + draw(dice, 2000) : 1000 / bot.piecesPerSecond;
    // A beginner also drops up to one piece in ten a column off.
    return { bot, pieceMs, dropMs: pieceMs, slips: isBeginner ? draw(dice, 11) : 0 };
  });
  let battle = createBattle(
    { rules: 'modern', seed },
    players.map(() => null),
  );
  battle = reduceBattle(battle, { type: 'aim', player: 0, aim });

  for (let clockMs = TICK_MS; !battle.isOver; clockMs += TICK_MS) {
    battle = reduceBattle(battle, { type: 'clock', clockMs });
    players.forEach((own, player) => {
      /** @type {(step: import('../../../../packages/rules/src/internal.ts').Step) => void} */
      const apply = (step) => void (battle = reduceBattle(battle, { type: 'step', player, step }));
      for (const { rows, hole } of battle.players[player]?.due ?? []) apply({ type: 'garbage', rows, hole });
      apply({ type: 'tick', ms: TICK_MS });
      const game = battle.players[player]?.game;
      if (!game || clockMs < own.dropMs) return;
      own.dropMs += own.pieceMs;
      const moves = own.bot.moves(game);
      if (draw(dice, 100) < own.slips) moves.splice(-1, 0, draw(dice, 2) ? 'left' : 'right');
      for (const type of moves) apply({ type });
    });
  }
  const outMs = battle.players.filter(({ isOut }) => isOut).map(({ game }) => game.elapsedMs);
  return { endMs: battle.clockMs, firstOutMs: Math.min(...outMs) };
}

/** @type {import('../report.js').Benchmark} */
export async function measure() {
  /** @type {(ms: number[]) => string} */
  const range = (ms) =>
    `${rounded(median(ms) / 1000)} (${rounded(Math.min(...ms) / 1000)} to ${rounded(Math.max(...ms) / 1000)})`;
  return /** @type {const} */ (['even', 'finish']).flatMap((aim) => {
    const rounds = SEEDS.map((seed) => play(seed, aim));
    const [ends, firsts] = [rounds.map(({ endMs }) => endMs), rounds.map(({ firstOutMs }) => firstOutMs)];
    const title = `${BEGINNERS} beginners and a bot that aims \`${aim}\``;
    return [
      {
        figure: `${title}: a round, s`,
        kostky: range(ends),
        target: '120 to 300',
        met: ends.every((ms) => ms >= 120_000 && ms <= 300_000),
      },
      {
        figure: `${title}: the first is out after, s`,
        kostky: range(firsts),
        target: '≥ 30',
        met: Math.min(...firsts) >= 30_000,
      },
    ];
  });
}
