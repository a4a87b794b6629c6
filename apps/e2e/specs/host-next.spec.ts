import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGame, createReplay, reduce } from 'kostky/engine';
import { docExamples, exampleFileName, needsNext } from '../../../packages/tooling/checks/docs.js';
import { ROOT } from '../../../packages/tooling/scripts/commands.js';
import { dropToTheEnd, expectStatus, figure, gameOn, playThrough, startGame } from '../testing/game.ts';
import { createHost, HOST_TIMEOUT } from '../testing/host.ts';
import { expect, test } from '../testing/test.ts';

let host, url;

test.beforeAll(async () => {
  test.setTimeout(HOST_TIMEOUT);
  host = createHost('next');
  await host.install();
  // The build type-checks every file of the site, and so the examples in the docs that import Next.js.
  mkdirSync(join(host.folder, 'examples'));
  for (const example of docExamples().filter(needsNext)) {
    writeFileSync(join(host.folder, 'examples', exampleFileName(example)), example.code);
  }
  await host.run('next', 'build');
  url = await host.start('next', 'start', '--hostname', '127.0.0.1', '--port', '0');
});
test.afterAll(() => host?.remove());

test('a server component renders the game, which hydrates cleanly and plays', async ({ page }) => {
  const html = await (await page.goto(url)).text();
  expect(html).toContain('data-status="ready"');
  await expect(page.locator('#server')).toHaveText('ready');
  await playThrough(gameOn(page));
});

test('back and forward hide the game and bring it back paused, with its add-ons at work', async ({
  page,
}) => {
  await page.goto(`${url}saves`);
  const game = gameOn(page);
  async function leaveAndComeBack(leave) {
    await leave();
    await expect(page.getByRole('heading', { name: 'About us' })).toBeVisible();
    // It is still in the document, in an Activity, where it hears no key.
    await expect(game).toBeHidden();
    await expect(game).toHaveCount(1);
    await page.keyboard.press('r');
    await page.goBack();
    await expect(game).toBeVisible();
  }

  await startGame(game);
  await page.keyboard.press('Space');
  const score = await figure(game, 'score');
  await leaveAndComeBack(() => page.getByRole('link', { name: 'About' }).click());
  await expectStatus(game, 'paused');
  await page.keyboard.press('p');
  await expectStatus(game, 'playing');
  await leaveAndComeBack(() => page.goForward());
  await expectStatus(game, 'paused');
  await page.reload();
  await expectStatus(game, 'paused');
  expect(await figure(game, 'score')).toBe(score);

  await page.keyboard.press('p');
  await dropToTheEnd(game);
  await leaveAndComeBack(() => page.getByRole('link', { name: 'About' }).click());
  await game.getByRole('button', { name: `Rekord ${await figure(game, 'score')}` }).press('Enter');
  await expect(page.getByRole('listitem')).toHaveCount(1);
});

test('an add-on that throws is reported to the site, and the game goes on', async ({ page, problems }) => {
  await page.goto(`${url}saves`);
  const game = gameOn(page);
  await startGame(game);
  await page.getByRole('button', { name: 'Break' }).click();
  await expect(page.locator('#error')).toHaveText('Error: The add-on broke.');
  await expect(game.getByRole('button', { name: 'Rekordy' })).toBeVisible();
  await dropToTheEnd(game);
  expect(problems.splice(0)).toEqual([expect.stringContaining('The add-on broke.')]);
});

test('a production build without the stylesheet says what is missing', async ({ page, problems }) => {
  await page.goto(`${url}unstyled`);
  await expect.poll(() => problems.length).toBeGreaterThan(0);
  expect(problems.splice(0)).toEqual([
    "warning: kostky: the stylesheet is missing. Add import 'kostky/styles.css'.",
  ]);
});

test.describe('the leaderboard', () => {
  const api = async (method, query = '', body = undefined) => {
    const response = await fetch(`${url}api/leaderboard${query}`, { method, body });
    return { status: response.status, body: await response.json() };
  };
  const issueSeed = async () => (await api('POST')).body.seed;
  const submit = (seed, replay) => api('PUT', `?seed=${seed}`, replay);
  const refusal = (status, reason) => ({ status, body: { reason } });

  /** Repeats one action to the end of the game. */
  function play(options, action = { type: 'hardDrop' }) {
    const actions = [];
    let state = createGame(options);
    while (state.status !== 'over') {
      actions.push(actions.length ? action : { type: 'start' });
      state = reduce(state, actions.at(-1));
    }
    return { score: state.score, actions, replay: createReplay(options, actions) };
  }

  test('is the code that the guide shows', () => {
    const shown = docExamples().filter(({ page }) => page === 'docs/leaderboard.md');
    const running = ['api/leaderboard/route.ts', 'leaderboard/page.tsx'].map((file) =>
      readFileSync(join(ROOT, 'apps/e2e/hosts/next/app', file), 'utf8'),
    );
    expect(shown.map(({ code }) => code)).toEqual(running);
  });

  test('ranks two honest games in a row, played in the page', async ({ page }) => {
    await page.goto(`${url}leaderboard`);
    const game = gameOn(page);
    await startGame(game);
    for (let round = 0; round < 2; round++) {
      const answers = ['POST', 'PUT'].map((method) =>
        page.waitForResponse((response) => response.request().method() === method),
      );
      await dropToTheEnd(game);
      expect((await Promise.all(answers)).map((response) => response.status())).toEqual([200, 200]);
      const score = await figure(game, 'score');
      await expect(page.locator('#notice')).toHaveText(`Verified: ${score} points.`);
      expect((await api('GET')).body).toContainEqual({ score, lines: 0 });
      await page.keyboard.press('r');
      await expectStatus(game, 'playing');
    }
  });

  test('accepts each seed once, also when two requests race', async () => {
    const seed = await issueSeed();
    const { replay, score } = play({ seed });
    const answers = await Promise.all([submit(seed, replay), submit(seed, replay)]);
    expect(answers.sort((a, b) => a.status - b.status)).toEqual([
      { status: 200, body: { score, lines: 0 } },
      refusal(409, 'unknownSeed'),
    ]);
    expect(await submit(seed, replay)).toEqual(refusal(409, 'unknownSeed'));
  });

  test('refuses an altered game, and keeps the seed for the honest one', async () => {
    const seed = await issueSeed();
    const before = await api('GET');
    const { replay, actions } = play({ seed });
    const at = replay.length - 10;
    const mistyped = replay.slice(0, at) + (replay[at] === 'A' ? 'B' : 'A') + replay.slice(at + 1);

    expect((await submit(seed, mistyped)).status).toBe(422);
    expect(await submit(seed, play({ seed, startLevel: 20 }).replay)).toEqual(refusal(422, 'otherOptions'));
    expect(await submit(seed, play({ seed, setup: { queue: 'IIII' } }).replay)).toEqual(
      refusal(422, 'otherOptions'),
    );
    expect(await submit(seed, createReplay({ seed }, actions.slice(0, 3)))).toEqual(
      refusal(422, 'unfinished'),
    );
    expect(await submit(seed, play({ seed }, { type: 'tick', ms: 900 }).replay)).toEqual(
      refusal(422, 'tooEarly'),
    );
    expect(await api('GET')).toEqual(before);
    expect((await submit(seed, replay)).status).toBe(200);
  });

  test('refuses a game with another seed, and a seed that it never issued', async () => {
    const { replay } = play({ seed: 'mine' });
    expect(await submit(await issueSeed(), replay)).toEqual(refusal(422, 'otherOptions'));
    expect(await submit('mine', replay)).toEqual(refusal(409, 'unknownSeed'));
  });
});
