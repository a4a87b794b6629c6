// @ts-check
import assert from 'node:assert/strict';
import { afterFrame, beginGame, openTab, withBrowser } from '../browser.js';
import { rounded } from '../samples.js';
import { KEYS, shiftsAndTurns } from '../workloads.js';

const MOVES = shiftsAndTurns(24);

/** React tells its developer tools of each commit, in a production build too. */
function countCommits() {
  window.commits = 0;
  const hook = { supportsFiber: true, inject: () => 1, onCommitFiberRoot: () => window.commits++ };
  Object.assign(window, { __REACT_DEVTOOLS_GLOBAL_HOOK__: hook });
}

/** @type {(tab: import('../browser.js').Tab, move: import('../workloads.js').CommonMove) => Promise<number>} */
async function commitsOf(tab, move) {
  const look = () =>
    tab.page.evaluate(() => ({ commits: window.commits, picture: window.subject.picture() }));
  const before = await look();
  await tab.page.keyboard.press(KEYS[move]);
  await afterFrame(tab);
  const after = await look();
  assert(after.picture !== before.picture, `${move} did nothing in ${tab.name}.`);
  return after.commits - before.commits;
}

/** @type {(browser: import('../browser.js').Browser, name: 'kostky' | 'peer') => Promise<number>} */
async function commitsPerMove(browser, name) {
  const tab = await openTab(browser, name, countCommits);
  await beginGame(tab, { gravity: false });
  let commits = 0;
  for (const move of MOVES) commits += await commitsOf(tab, move);
  assert(
    await tab.page.evaluate(() => window.commits),
    `The count missed the commit of the mount in ${name}.`,
  );
  return commits / MOVES.length;
}

/** @type {import('../report.js').Benchmark} */
export const measure = () =>
  withBrowser(async (browser) => {
    const kostky = await commitsPerMove(browser, 'kostky');
    const peer = await commitsPerMove(browser, 'peer');
    const figure = 'React commits for a shift or turn';
    return [{ figure, kostky: rounded(kostky), peer: rounded(peer), target: '0', met: kostky === 0 }];
  });
