// @ts-check
// `npm run size` prints the budgeted bundles; `npm run size -- Sound Hint` prints what those exports add to Tetris.
import { extname } from 'node:path';
import { BUDGETS, bundle } from './bundle.js';
import { bareElement, ELEMENT_LIMIT, otherTags } from './element.js';

/** @type {(bytes: number) => string} */
const figure = (bytes) => bytes.toLocaleString('en');

const extras = process.argv.slice(2);
if (extras.length > 0) {
  const game = await bundle(`export { Tetris } from 'kostky';`);
  for (const name of extras) {
    const { gzipped } = await bundle(`export { Tetris, ${name} } from 'kostky';`);
    console.log(`${name} adds ${figure(gzipped - game.gzipped)} bytes gzipped`);
  }
} else {
  for (const { name, code, limit } of BUDGETS) {
    const { gzipped, files, modules } = await bundle(code);
    const parts = files.map((file) => `${extname(file.path).slice(1)} ${figure(file.gzipped)}`).join(', ');
    const verdict = gzipped > limit ? ' OVER BUDGET' : '';
    console.log(`\n${name}: ${figure(gzipped)} of ${figure(limit)} bytes gzipped (${parts})${verdict}`);
    for (const [path, bytes] of [...modules].sort((a, b) => b[1] - a[1])) {
      console.log(`${figure(bytes).padStart(8)} minified  ${path}`);
    }
    if (verdict) process.exitCode = 1;
  }
  console.log(`\n<kostky-game>: ${figure(bareElement().gzipped)} of ${figure(ELEMENT_LIMIT)} bytes gzipped`);
  for (const { tag, gzipped, count } of otherTags())
    console.log(`<${tag}>: ${figure(gzipped)} bytes gzipped, in ${count} files`);
}
