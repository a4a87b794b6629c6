// @ts-check
// Loaded into the server under test. Every match gets one seed, so that its moves can be worked out beforehand.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import process from 'node:process';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const { randomInt } = crypto;
const seed = Number(process.env.MATCH_SEED);
Object.assign(crypto, {
  randomInt: (/** @type {number} */ max) => (max === 2 ** 32 ? seed : randomInt(max)),
});
syncBuiltinESMExports();

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

process.on('SIGUSR2', () => {
  const { user, system } = process.cpuUsage();
  collectGarbage();
  const { heapUsed, rss } = process.memoryUsage();
  const after = process.cpuUsage();
  const usage = {
    heapUsed,
    rss,
    cpuMs: (user + system) / 1000,
    cpuMsAfter: (after.user + after.system) / 1000,
  };
  console.log(`usage ${JSON.stringify(usage)}`);
});
