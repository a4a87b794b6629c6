import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { visitor } from '../../../packages/server/src/testing/visitor.ts';
import { node, ROOT, run } from '../../../packages/tooling/scripts/commands.js';
import { startServerProcess } from '../../../packages/tooling/scripts/services.js';
import { expectAccessible } from '../testing/access.ts';
import { expect, test } from '../testing/test.ts';

const BIN = join(ROOT, 'packages/server/dist/bin.js');
const RUDE = '<img src=x onerror=f()>';

let data, server;

const newLink = async () =>
  (await run(node(BIN, 'owner-link', server.url, '--data', data), { capture: true })).trim();

test.use({ viewport: { width: 390, height: 844 } });

test.beforeAll(async () => {
  data = mkdtempSync(join(tmpdir(), 'kostky-data-'));
  server = await startServerProcess(BIN, ['--data', data]);
});

test.afterAll(async () => {
  await server.stop();
  rmSync(data, { recursive: true });
});

test('the owner runs a contest from a phone', async ({ page, problems }) => {
  const link = await newLink();
  const token = link.split('#')[1]!;
  const addresses: string[] = [];
  page.on('request', (request) => addresses.push(request.url()));
  const click = (name: string, within = page.locator('body')) =>
    within.getByRole('button', { name, exact: true }).click();
  const dialog = page.getByRole('dialog');
  const row = (text: string) => page.getByRole('listitem').filter({ hasText: text });
  const shown = async () => (await visitor(server).list('', 'pohar')).entries.map(({ name }) => name);

  await page.goto(link);
  await click('Nový žebříček');
  expect(page.url()).not.toContain(token);
  await page.getByLabel('Název').fill('Pohar');
  await page.getByLabel('Schvalování jmen').check();
  await expectAccessible(page, 'html');
  await click('Vytvořit');
  await expect(row('pohar')).toContainText('Otevřený');

  await visitor(server).enter({ board: 'pohar', name: RUDE, pieces: 22 });
  await visitor(server).enter({ board: 'pohar', name: 'Žofie' });
  await page.reload();
  await page.getByRole('link', { name: 'Ke schválení' }).click();
  await expect(row(RUDE)).toContainText('Pokládá jako bot');
  await expectAccessible(page, 'html');
  await click('Schválit jméno', row('Žofie'));
  await expect.poll(shown).toEqual(['', 'Žofie']);

  await click('Záznam', row(RUDE));
  await expect(dialog.locator('rect').nth(8)).toBeAttached();
  await click('Hotovo');
  await click('Přejmenovat', row(RUDE));
  await dialog.getByLabel('Nové jméno').fill('x'.repeat(25));
  await click('Uložit');
  await expect(dialog.getByRole('alert')).toContainText('použít nejde');
  expect(problems.splice(0)).toEqual([expect.stringContaining('422')]);
  await dialog.getByLabel('Nové jméno').fill('Hráč');
  await click('Uložit');
  await expect.poll(shown).toEqual(['Hráč', 'Žofie']);

  await page.getByRole('link', { name: 'Pořadí' }).click();
  await click('Vyloučit', row('Hráč'));
  await click('Vyloučit', dialog);
  await expect.poll(shown).toEqual(['Žofie']);
  const [download] = await Promise.all([page.waitForEvent('download'), click('Stáhnout CSV')]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(/\n1;.*"Žofie"/);
  await page.getByRole('link', { name: 'Vyloučení' }).click();
  await click('Zrušit vyloučení');
  await expect.poll(shown).toEqual(['Hráč', 'Žofie']);

  await click('English');
  await page.getByRole('link', { name: 'Boards' }).click();
  await click('Close', row('pohar'));
  await click('Close', dialog);
  await expect(row('pohar')).toContainText('Closed');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect(addresses.map((address) => address.split('#')[0]).join() + server.output()).not.toContain(token);
});

test('the owner makes a duel', async ({ page }) => {
  await page.goto(await newLink());
  await page.getByRole('link', { name: 'Zápasy' }).click();
  await expect(page.getByText('Zatím se nehrál žádný zápas')).toBeVisible();
  await page.getByRole('button', { name: 'Nový souboj' }).click();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText(/\?room=\w{6}/);
});

test('an ended link says so, and a new one can be pasted', async ({ page, problems }) => {
  const [ended, link] = [await newLink(), await newLink()];
  await page.goto(ended.replace('/api/', '/'));
  await expect(page.getByRole('alert')).toContainText('Tento token neplatí');
  await page.getByLabel('Token správce').fill(` ${link} `);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'sprint' })).toBeVisible();
  expect(problems.splice(0)).toEqual([expect.stringContaining('401')]);
});
