import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { createGame, reduce, suggestMoves, verifyMatch, type Move } from 'kostky/engine';
import { ROOT } from '../../../packages/tooling/scripts/commands.js';
import { startServerProcess } from '../../../packages/tooling/scripts/services.js';
import { expectAccessible } from '../testing/access.ts';
import { badLineTo } from '../testing/bad-line.ts';
import { KEYS } from '../testing/player.ts';
import { DEMO_DIST } from '../testing/serve.js';
import { expect, test } from '../testing/test.ts';
import { expectAccessibleIn } from '../testing/themes.ts';

const MODERN_KEYS: Record<Move, string> = { ...KEYS, rotateCcw: 'z', rotate180: 'a', hold: 'c' };

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const root = (page: Page) => page.locator('[data-phase]');
const czech = (value: number, digits: number) =>
  value.toLocaleString('cs', { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** The bot's moves in a game that gets no garbage, up to its first attack. */
function movesToAttack(seed: number): Move[] {
  let game = reduce(createGame({ rules: 'modern', versus: true, seed }), { type: 'start' });
  const moves: Move[] = [];
  while (!game.events.some((event) => event.type === 'clear' && event.attack?.sent)) {
    for (const type of suggestMoves(game, { strength: 2 })) {
      moves.push(type);
      game = reduce(game, { type });
    }
  }
  return moves;
}

test('two browsers finish a match on a slow line that is cut once, and agree with the server', async ({
  page: host,
  browser,
}, testInfo) => {
  const config = testInfo.outputPath('config.json');
  writeFileSync(config, JSON.stringify({ data: 'data', static: DEMO_DIST, online: { firstTo: 1 } }));
  const server = await startServerProcess(join(ROOT, 'packages/server/dist/bin.js'), ['--config', config]);
  const lines = await Promise.all([0, 1].map(() => badLineTo(server.url, 150, 60)));
  const guest = await browser.newPage({
    locale: 'cs-CZ',
    viewport: { width: 360, height: 640 },
    serviceWorkers: 'block',
  });
  const errors: Error[] = [];
  guest.on('pageerror', (error) => errors.push(error));
  let seed = NaN;
  host.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => (seed ||= Number(/"seed":(\d+)/.exec(`${payload}`)?.[1]))),
  );

  // On a busy machine a key would otherwise stay down long enough to repeat.
  await host.addInitScript(() => {
    const preferences = { handling: { repeatDelayMs: 1000, softDropRateMs: 1000 } };
    localStorage.setItem(
      'kostky:kostky-demo-arcade:preferences',
      JSON.stringify({ version: 1, preferences }),
    );
  });

  try {
    await host.goto(`${lines[0]!.url}/souboj/?opponent=online`);
    await host.getByLabel('Vaše jméno').pressSequentially('<i>Eva P</i>');
    await expectAccessibleIn(host, ['dark', 'light'], '.kostky');
    await button(host, 'Pozvat kamaráda').click();
    const link = await host.locator('.kostky-room-link').innerText();
    await expectAccessible(host);
    await guest.goto(link.replace(lines[0]!.url, lines[1]!.url));
    await button(guest, 'Připojit se').click();
    await expect(guest.getByRole('group', { name: '<i>Eva P</i>' })).toBeVisible();
    for (const page of [host, guest]) await expect(root(page)).toHaveAttribute('data-status', 'playing');

    await guest.keyboard.press('Space');
    lines[1]!.cut();
    await expect(guest.getByText('Spojení vypadlo')).toBeVisible();
    await expect(host.getByText('na návrat')).toBeVisible();
    lines[1]!.mend();
    for (const move of movesToAttack(seed)) await host.keyboard.press(MODERN_KEYS[move], { delay: 25 });
    await expect(guest.getByText('Spojení vypadlo')).toBeHidden();
    await expect(guest.getByRole('meter').first()).not.toHaveAttribute('aria-valuenow', '0');
    await expect(async () => {
      await guest.keyboard.press('Space');
      expect(await root(guest).getAttribute('data-phase')).toBe('over');
    }).toPass({ intervals: [120] });

    const watch = host.locator('.kostky-match-card a');
    await expect(watch).toHaveAttribute('href', /\?match=/);
    const id = /match=(\w+)/.exec((await watch.getAttribute('href'))!)![1];
    const { record } = (await (await fetch(`${server.url}/api/matches/${id}`)).json()).match;
    const verified = verifyMatch(record);
    expect(verified).toMatchObject({ ok: true, value: { winner: 0, forfeitedBy: null } });
    const { rounds } = verified.value;
    expect(rounds[0].figures[0].attack).toBeGreaterThan(0);
    for (const [seat, page] of [host, guest].entries()) {
      const figures = [seat, 1 - seat].map((player) => rounds[0].figures[player]);
      const attackRates = figures.map(({ attack, elapsedMs }) => (attack * 60_000) / elapsedMs);
      const speeds = figures.map(({ pieces, elapsedMs }) => czech((pieces * 1000) / elapsedMs, 2));
      const cellsOf = (name: string) => page.getByRole('row', { name }).getByRole('cell');
      await expect(cellsOf('Útok za minutu')).toHaveText(attackRates.map((rate) => czech(rate, 1)));
      await expect(cellsOf('Dílky za sekundu')).toHaveText(speeds);
      await expect(cellsOf('Útok celkem')).toHaveText(figures.map(({ attack }) => `${attack}`));
      // Only this page's own presses are known.
      await expect(cellsOf('Stisků na dílek').last()).toHaveText('–');
      await expect(page.locator('.kostky-tally')).toHaveText(seat ? '0 : 1' : '1 : 0');
      // These come from the games that the page has played itself.
      await expect(page.locator('[data-stat="speed"]')).toHaveText(speeds);
      await expect(page.locator('[data-stat="attack"]')).toHaveText(
        attackRates.map((rate) => czech(rate, 0)),
      );
      await expect(page.locator('.kostky-match-card a')).toHaveAttribute(
        'href',
        `../zaznam/?match=${id}#${record}`,
      );
    }
    await expectAccessibleIn(guest, ['dark', 'light'], '.kostky');
    const [replay] = await Promise.all([host.context().waitForEvent('page'), watch.click()]);
    await expect(replay.locator('.kostky-plate > bdi').first()).toHaveText('<i>Eva P</i>');
    await replay.close();
    await button(guest, 'Rozbor').click();
    await expect(guest.getByRole('dialog').getByRole('button', { name: 'Eva P' })).toHaveAttribute(
      'aria-pressed',
      'false',
    );
    await expect(guest.getByRole('img', { name: /^Váš tah/ })).toBeVisible();
    await guest.keyboard.press('Escape');
    await button(guest, 'Odveta').click();
    await expect(host.getByText('Soupeř chce odvetu!')).toBeVisible();
    expect(errors).toEqual([]);
  } finally {
    await Promise.all([host.close(), guest.close()]);
    for (const line of lines) line.close();
    await server.stop();
  }
});

test('on a static host the demo says that online play needs a server', async ({
  page,
  demoUrl,
  problems,
}) => {
  await page.goto(`${demoUrl}souboj/`);
  await page.getByRole('button', { name: /^Online/ }).click();
  await expect(page.getByRole('alert')).toHaveText(/^Hra online potřebuje server/);
  expect(new Set(problems.splice(0))).toEqual(new Set([expect.stringContaining('404')]));
});
