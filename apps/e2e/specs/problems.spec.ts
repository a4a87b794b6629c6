import { expect, test } from '../testing/test.ts';

test('the tests notice what goes wrong on a page @firefox', async ({ page, openPage, problems }) => {
  await openPage('game');
  // The test's own server, by a name that counts as outside.
  const outside = new URL('page.css', page.url().replace('127.0.0.1', 'localhost')).href;
  await page.route(outside, (route) => route.fulfill({ body: '' }));
  await page.evaluate(async (outside) => {
    console.error('an error');
    console.warn('a warning');
    setTimeout(() => {
      throw new Error('a throw');
    });
    await fetch(outside, { mode: 'no-cors' });
  }, outside);

  await expect
    .poll(() => problems.toSorted())
    .toEqual(['error: an error', `outside: ${outside}`, 'uncaught: a throw', 'warning: a warning']);
  problems.length = 0;
});
