// @ts-check
import assert from 'node:assert/strict';
import { verifyReplay } from 'kostky/engine';
import { cpuMsPerCall, exact, interleave, median, ratios, spread } from '../samples.js';
import { playForMinutes } from '../workloads.js';

/** Ten times the time, with room for the collector. Quadratic work would take a hundred. */
const LINEAR = 15;

/** @type {import('../report.js').Benchmark} */
export async function measure() {
  const games = { short: playForMinutes(10), long: playForMinutes(100) };
  const times = await interleave(9, games, ({ replay, end }) =>
    cpuMsPerCall(() => {
      const result = verifyReplay(replay);
      assert(result.ok && result.value.score === end.score, 'The replay did not give the score of its game.');
    }),
  );
  const growth = ratios(times.long, times.short);
  return [
    {
      figure: `verifyReplay of 10 minutes (${exact(games.short.end.pieces)} pieces), ms`,
      kostky: spread(times.short),
    },
    {
      figure: 'verifyReplay of 100 minutes, times as long',
      kostky: spread(growth),
      target: `linear, ≤ ${LINEAR}`,
      met: median(growth) <= LINEAR,
    },
  ];
}
