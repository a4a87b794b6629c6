// @ts-check
import process from 'node:process';

const { measure } = await import(`./benchmarks/${process.argv[2]}.js`);
process.send?.(await measure());
