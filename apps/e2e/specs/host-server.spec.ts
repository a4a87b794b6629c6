// The packed server on a teacher's laptop, with no site and no file written by hand.
import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from '@playwright/test';
import { LAPTOP } from '../../../packages/server/src/testing/network.ts';
import { chromiumLaunchOptions } from '../../../packages/tooling/scripts/browser.js';
import { pack } from '../../../packages/tooling/scripts/pack.js';
import { freePort, launch } from '../../../packages/tooling/scripts/services.js';
import { expectAccessible } from '../testing/access.ts';
import { dropToTheEnd, gameOn, HUMAN_PACE_MS, startGame } from '../testing/game.ts';
import { createHost, HOST_TIMEOUT } from '../testing/host.ts';
import { expect, test } from '../testing/test.ts';

const TITLE = 'Turnaj <7.B> & spol.';
/** A name for loopback. Phones use it in place of the made-up address, and under it a page is no secure context. */
const STAND_IN = 'laptop.test';
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const chromium = chromiumLaunchOptions();

test.use({
  launchOptions: {
    ...chromium,
    args: [...(chromium.args ?? []), `--host-resolver-rules=MAP ${STAND_IN} 127.0.0.1`],
  },
});

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

let host, server, port, onNetwork;

test.beforeAll(async () => {
  test.setTimeout(HOST_TIMEOUT);
  host = createHost('empty');
  await host.install((await pack('packages/server', host.scratch)).tarball);
  port = await freePort();
  onNetwork = `192.0.2.20:${port}`;
  const madeUp = `import os from 'node:os'; os.networkInterfaces = () => (${JSON.stringify(LAPTOP)});`;
  const command = [
    ...[process.execPath, '--import', `data:text/javascript,${encodeURIComponent(madeUp)}`],
    join(host.folder, 'node_modules/@kostky/server/bin.js'),
    ...['--host', '0.0.0.0', '--port', `${port}`, '--title', TITLE, '--accent', '0b3d91'],
  ];
  server = await launch(command, /"listening"/, { cwd: host.folder, env: { ...process.env, ...host.env } });
});
test.afterAll(async () => {
  await server?.stop();
  await host?.remove();
});

async function openPhone(
  browser: Browser,
  problems: string[],
  address: string,
  options?: BrowserContextOptions,
) {
  const context = await browser.newContext({ ...PHONE, locale: 'cs-CZ', ...options });
  context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  context.on('weberror', (error) => problems.push(error.error().message));
  const page = await context.newPage();
  expect(address).toMatch(new RegExp(`^${onNetwork}(/|$)`));
  await page.goto(`http://${address.replace('192.0.2.20', STAND_IN)}`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  return page;
}

test('a contest and a party', async ({ page, context, browser, problems }) => {
  test.setTimeout(HOST_TIMEOUT);
  expect(server.output()).toContain(`"networkUrl":"http://${onNetwork}"`);

  const screen = await test.step('the owner makes a board and puts it on the big screen', async () => {
    const link = await host.run('@kostky/server', 'owner-link', '--port', `${port}`);
    await page.goto(link.trim());
    await expect(page.getByRole('heading', { level: 1 })).toContainText(TITLE);
    await button(page, 'Nový žebříček').click();
    await page.getByLabel('Název').fill('Vánoční pohár');
    await button(page, 'Vytvořit').click();
    const card = page.getByRole('listitem').filter({ hasText: 'Vánoční pohár' });
    const opening = context.waitForEvent('page');
    await card.getByRole('link', { name: 'Velká obrazovka' }).click();
    return opening;
  });
  await expect(screen.getByRole('heading', { level: 2 })).toHaveText('Vánoční pohár');
  const boardAddress = await screen.locator('.kostky-ranking-join a').innerText();
  const eva = await openPhone(browser, problems, boardAddress);

  await test.step('a phone and the laptop play, and the big screen shows them', async () => {
    await page.getByRole('link', { name: 'Úvodní stránka' }).click();
    await expect(page.getByText(`http://${onNetwork}`)).toBeVisible();
    await page.getByRole('listitem').first().getByRole('link', { name: 'Hrát' }).click();
    for (const [player, name] of [
      [eva, 'Eva <b>'],
      [page, 'Učitel'],
    ] as const) {
      await expect(gameOn(player)).toContainText('Hrajete o místo');
      await startGame(gameOn(player));
      await expect(player.getByRole('banner')).toBeVisible({ visible: player === page });
      await dropToTheEnd(gameOn(player), HUMAN_PACE_MS);
      await player.getByLabel('Vaše jméno').fill(name);
      await player.keyboard.press('Enter');
      await expect(screen.getByRole('listitem').filter({ hasText: name })).toBeVisible();
    }
    await button(page, 'Žebříček').click();
    await button(page, 'Hrát i na jiném zařízení').click();
    await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(
      new RegExp(`^http://${boardAddress}#kostky-player=`),
    );
    await screen.close();
  });

  await test.step('the class joins a room by its address and by its code, and plays a battle', async () => {
    await page.goto(`http://127.0.0.1:${port}/`);
    await expect(page.getByRole('listitem').first()).toContainText('Eva <b>');
    await expectAccessible(page, 'html');
    await page.getByRole('link', { name: 'Nová místnost' }).click();
    await button(page, 'Založit místnost a promítat').click();
    const code = await page.locator('.kostky-join-code').innerText();
    const address = await page.locator('.kostky-join-address').innerText();
    expect(address).toBe(`${onNetwork}/room`);

    await eva.getByRole('link', { name: TITLE }).tap();
    await eva.getByLabel('Kód místnosti').fill(code.toLowerCase());
    await button(eva, 'Připojit se').tap();
    await expect(eva.getByLabel('Vaše jméno')).toHaveValue('Eva <b>');
    await button(eva, 'Připojit se').tap();
    const jan = await openPhone(browser, problems, `${address}?room=${code.replace(/\s/, '')}`, {
      locale: 'de-AT',
    });
    await jan.getByLabel('Dein Name').fill('Jan');
    await button(jan, 'Beitreten').tap();
    await expect(page.locator('.kostky-roster bdi')).toHaveText(['Eva <b>', 'Jan']);

    await button(page, 'Spustit hru').click();
    await expect(page.locator('.kostky-wall-tile')).toHaveCount(2);
    await expect(gameOn(eva)).toHaveAttribute('data-status', 'playing');
    while (await eva.locator('[data-status=playing]').count())
      await eva.keyboard.press('Space', { delay: HUMAN_PACE_MS });
    await expect(page.locator('.kostky-podium-step > bdi')).toHaveText(['Jan', 'Eva <b>']);
    await expect(page.getByRole('link', { name: 'Přehrát' })).toBeVisible();
    await jan.context().close();
  });

  await test.step('a player finds the match and watches it', async () => {
    await eva.getByRole('link', { name: 'Vaše zápasy' }).tap();
    const match = eva.getByRole('link', { name: /^2\s*Bitva.*Jan.*Eva <b>/ });
    await expect(match).toBeVisible();
    await expectAccessible(eva, 'html');
    await match.tap();
    await expect(eva.locator('.kostky-plate > bdi')).toHaveText(['1. Jan', '2. Eva <b>']);
    await eva.context().close();
  });
});
