import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { visitor } from '../../../packages/server/src/testing/visitor.ts';
import { ROOT } from '../../../packages/tooling/scripts/commands.js';
import { startServerProcess } from '../../../packages/tooling/scripts/services.js';
import { expectAccessible } from '../testing/access.ts';
import { dropToTheEnd, expectStatus, gameOn, HUMAN_PACE_MS, startGame } from '../testing/game.ts';
import { DEMO_DIST, serve } from '../testing/serve.js';
import { expect, test } from '../testing/test.ts';
import { expectAccessibleIn } from '../testing/themes.ts';

const RIVAL = '<img src=x onerror=f()>';
/** The browser logs each request that fails. */
const besidesFailedRequests = (problems: string[]) =>
  problems.splice(0).filter((text) => !text.includes('Failed to load resource'));

let data, server;

async function startServer(port = '0') {
  const args = ['--data', data, '--static', DEMO_DIST, '--port', port];
  server = await startServerProcess(join(ROOT, 'packages/server/dist/bin.js'), args);
}

test.beforeAll(async () => {
  data = mkdtempSync(join(tmpdir(), 'kostky-data-'));
  await startServer();
  await visitor(server).enter({ board: 'daily', name: RIVAL, pieces: 20 });
  await visitor(server).enter({ board: 'ultra', name: RIVAL, pieces: 20 });
});

test.afterAll(async () => {
  await server.stop();
  rmSync(data, { recursive: true });
});

test('the daily game is ranked, also if the server goes away in the middle of it', async ({
  page,
  problems,
}) => {
  await page.goto(`${server.url}/zebricek/`);
  await page
    .getByRole('button', { name: /Denní hra/ })
    .filter({ hasText: RIVAL })
    .click();
  const game = gameOn(page);
  await expect(game).toContainText('Hrajete o místo');
  await startGame(game);
  await server.stop('SIGKILL');
  await dropToTheEnd(game, HUMAN_PACE_MS);

  // Space is still being pressed, the field is not clicked, and the name has the keys for pause and restart in it.
  await expect(game.getByLabel('Vaše jméno')).toBeVisible();
  await page.keyboard.type('   Petr R');
  await expect(game.getByLabel('Vaše jméno')).toHaveValue('Petr R');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(game).toContainText('Odešleme ho později');
  await startServer(new URL(server.url).port);
  await expect(game).toContainText('2. místo v žebříčku', { timeout: 60_000 });

  await game.getByRole('button', { name: 'Žebříček' }).click();
  await expect(page.getByRole('dialog').locator('bdi')).toHaveText([RIVAL, 'Petr R', 'Petr R']);
  await expectAccessibleIn(page, ['dark', 'light'], '.kostky');
  expect(besidesFailedRequests(problems)).toEqual([]);
});

test('the menu sends a result that waits, and a wrong clock does not change yesterday', async ({
  page,
  problems,
}) => {
  await page.goto(`${server.url}/zebricek/?board=classic`);
  const game = gameOn(page);
  await expect(game).toContainText('Hrajete o místo');
  await startGame(game);
  await dropToTheEnd(game, HUMAN_PACE_MS);
  await page.context().setOffline(true);
  await game.getByLabel('Vaše jméno').fill('Eva');
  await page.keyboard.press('Enter');
  await expect(game).toContainText('Odešleme ho později');
  await page.goto('about:blank');

  await page.context().setOffline(false);
  await page.clock.setSystemTime(Date.now() + 86_400_000);
  await page.goto(`${server.url}/zebricek/`);
  await expect(page.getByRole('button', { name: /Klasika/ })).toContainText('Výsledek jsme odeslali');
  expect((await visitor(server).list()).entries).toMatchObject([{ name: 'Eva' }]);

  await page.getByRole('button', { name: /Denní hra/ }).click();
  await game.getByRole('button', { name: 'Žebříček', exact: true }).click();
  await page.getByRole('button', { name: 'Včera' }).click();
  await expect(page.getByRole('dialog')).toContainText('Ten den nikdo nehrál');
  expect(besidesFailedRequests(problems)).toEqual([]);
});

test('an entry leads to a race against it', async ({ page }) => {
  await page.goto(`${server.url}/zebricek/?board=ultra`);
  await gameOn(page).getByRole('button', { name: 'Žebříček', exact: true }).click();
  await page.getByRole('button', { name: /^Přehrát/ }).click();
  await page.getByRole('link', { name: 'Závodit' }).click();
  await expect(gameOn(page)).toContainText(`Závod se stejnými dílky. ${RIVAL}: `);
});

test('<kostky-game> on another origin shows a board and plays its replays', async ({ page }) => {
  const html = `<!doctype html><script type="module" src="kostky-game.js"></script>
    <kostky-game locale="en" leaderboard='{ "server": "${server.url}", "board": "ultra" }'></kostky-game>`;
  const site = await serve((path) =>
    path === 'index.html'
      ? html
      : readFile(join(ROOT, 'packages/react/dist/element', path)).catch(() => undefined),
  );

  await page.goto(site.url);
  await expect(page.getByRole('listitem').filter({ hasText: RIVAL })).toHaveCSS('display', 'flex');
  await page.getByRole('button', { name: 'Leaderboard' }).click();
  await page.getByRole('button', { name: /^Watch/ }).click();
  await expect(page.locator('[data-driver=replay]')).toBeVisible();
  await page.getByRole('button', { name: 'Back to the leaderboard' }).click();
  await expect(page.getByRole('button', { name: /^Watch/ })).toBeFocused();
  await site.close();
});

for (const layout of ['full', 'compact', 'arena']) {
  test(`a result's card leaves the name and the site's prize in sight on a phone, in ${layout}`, async ({
    page,
  }) => {
    const html = `<!doctype html><script type="module" src="kostky-game.js"></script>
      <kostky-game layout="${layout}" results leaderboard="${server.url}" style="height: 520px">
        <a slot="result" href="/prize">Prize</a>
      </kostky-game>`;
    const site = await serve((path) =>
      path === 'index.html'
        ? html
        : readFile(join(ROOT, 'packages/react/dist/element', path)).catch(() => undefined),
    );
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(site.url);
    const game = gameOn(page);
    await expect(game).toContainText('Hrajete o místo');
    await startGame(game);
    await dropToTheEnd(game, HUMAN_PACE_MS);

    const field = page.getByLabel('Vaše jméno');
    await expect(field).toBeInViewport({ ratio: 0.99 });
    await expect(page.getByRole('link', { name: 'Prize' })).toBeInViewport();
    expect((await page.locator('.kostky-details').boundingBox()).y).toBeGreaterThan(
      (await field.boundingBox()).y,
    );
    await site.close();
  });
}

test('on a static host the page says that there is no server, and plays', async ({
  page,
  demoUrl,
  problems,
}) => {
  await page.goto(`${demoUrl}zebricek/`);
  await expect(page.getByText('Server žebříčků teď není dostupný')).toBeVisible();
  await page.getByRole('button', { name: /Sprint/ }).click();
  const game = gameOn(page);
  await expect(game).toContainText('hra se nezapočítá');
  await startGame(game);
  await page.keyboard.press('p');
  await expectStatus(game, 'paused');
  expect(besidesFailedRequests(problems)).toEqual([]);
});
