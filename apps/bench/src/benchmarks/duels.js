// @ts-check
import assert from 'node:assert/strict';
import { createBot, createMatch, createMatchRecord, reduceMatch, verifyMatch } from 'kostky/engine';

const ROUNDS = 100;
const LADDER_ROUNDS = 11;
const PLAYERS = /** @type {const} */ ([0, 1]);

/** @typedef {import('kostky/engine').BotOptions} BotOptions */

/**
 * Each bot places a piece when its pace allows.
 * @type {(sides: [BotOptions, BotOptions], seed: number) => boolean}
 */
function firstWins(sides, seed) {
  const seats = PLAYERS.map((player) => {
    const bot = createBot(sides[player]);
    const paceMs = Math.round(1000 / bot.piecesPerSecond);
    return { player, bot, paceMs };
  });
  let match = reduceMatch(createMatch({ seed, firstTo: 1 }), { type: 'start' });
  for (let nowMs = 0; match.status === 'playing';) {
    const ms = Math.min(...seats.map(({ paceMs }) => paceMs - (nowMs % paceMs)));
    match = reduceMatch(match, { type: 'tick', ms });
    nowMs += ms;
    for (const { player, bot, paceMs } of seats) {
      if (nowMs % paceMs || match.status !== 'playing') continue;
      for (const type of bot.moves(match.games[player])) match = reduceMatch(match, { type, player });
    }
  }
  const verified = verifyMatch(createMatchRecord(match) ?? '');
  assert(
    verified.ok && verified.value.winner === match.winner,
    'The record did not give the winner of its match.',
  );
  return match.winner === 0;
}

/** @type {(sides: [BotOptions, BotOptions], rounds: number) => number} */
const winsOfFirst = (sides, rounds) =>
  Array.from({ length: rounds }, (_, seed) => firstWins(sides, seed)).filter(Boolean).length;

/** @type {import('../report.js').Benchmark} */
export async function measure() {
  // With a ceiling the bot plays only to last, and at the same pace.
  const wins = winsOfFirst([{}, { ceiling: 20 }], ROUNDS);
  const ladder = [3, 4, 5, 6, 7, 8, 9, 10].map((strength) =>
    winsOfFirst([{ strength }, { strength: strength - 2 }], LADDER_ROUNDS),
  );
  return [
    {
      figure: 'Attacking bot, rounds won against the bot that lasts',
      kostky: `${wins} of ${ROUNDS}`,
      target: '≥ 95',
      met: wins >= 95,
    },
    {
      figure: `Strengths 3 to 10, wins in ${LADDER_ROUNDS} against two below`,
      kostky: ladder.join(', '),
      target: 'most',
      met: ladder.every((count) => count > LADDER_ROUNDS / 2),
    },
  ];
}
