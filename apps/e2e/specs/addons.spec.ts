import type { Locator } from '@playwright/test';
import { expectAccessible } from '../testing/access.ts';
import { cellColours, paintedBoard } from '../testing/canvas.ts';
import { boardOf, dropToTheEnd, expectStatus, figure, gameOn, startGame } from '../testing/game.ts';
import { expect, test } from '../testing/test.ts';

declare const audioContexts: AudioContext[];

const withProps = (props: object) => ({ query: { props: JSON.stringify(props) } });

/** The cells with the hint's grey wash, as `x,y`. */
async function hintedCells(game: Locator): Promise<string[]> {
  return (await cellColours(boardOf(game))).flatMap((row, y) =>
    row.flatMap(([red, green, blue, alpha], x) =>
      alpha > 20 && alpha < 60 && Math.min(red, green, blue) > 200 ? [`${x},${y}`] : [],
    ),
  );
}

test('settings rebind keys, resolve a clash and are accessible in both themes', async ({
  page,
  openPage,
}) => {
  await openPage('addons', withProps({ rules: 'modern', gravity: false, setup: { queue: 'O' } }));
  const game = gameOn(page);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await startGame(game);
  await button('Nastavení').click();
  await expectStatus(game, 'paused');

  // Space both presses the button and is the new key.
  await button('Vlevo: změnit klávesu ←').press('Space');
  await expectAccessible(page, 'dialog');
  await page.keyboard.press('Space');
  await expect(page.getByText('patřila akci „Okamžitý pád“')).toBeInViewport();
  await expect(button('Vlevo: změnit klávesu Mezerník')).toHaveAttribute('aria-pressed', 'false');

  // A click that ends the listening must still land, so nothing may move under the pointer.
  await button('Vpravo: přidat klávesu').click();
  await button('Restart: přidat klávesu').click();
  await page.keyboard.press('q');
  await expect(button('Restart: změnit klávesu Q')).toBeVisible();
  await button('Světlý').click();
  await expectAccessible(page, 'dialog');
  await button('Vpravo: přidat klávesu').click();
  await page.keyboard.press('Escape');
  await button('Vpravo: přidat klávesu').click();
  await button('Zavřít').click();
  await expect(game).toBeFocused();

  for (const key of ['p', 'Space', 'Space', 'ArrowLeft']) await page.keyboard.press(key);
  await expect.poll(async () => (await paintedBoard(boardOf(game)))[19]).toBe('..##......');
});

test('on a phone, Hint shows the board and outlines the place until it is off', async ({
  page,
  openPage,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const setup = { board: 'GGGGGGGGG.\n'.repeat(4), queue: 'IO' };
  await openPage('addons', withProps({ gravity: false, seed: 1, setup }));
  const game = gameOn(page);
  await startGame(game);
  await page.getByRole('button', { name: 'Nápověda' }).click();
  await expect(boardOf(game)).toBeInViewport({ ratio: 0.95 });
  await page.keyboard.press('Enter');
  await expect.poll(() => hintedCells(game)).toEqual(['9,16', '9,17', '9,18', '9,19']);

  await page.keyboard.press('Space');
  await expect.poll(() => hintedCells(game)).toEqual(Array(4).fill(expect.stringMatching(/^[0-8],1[2-5]$/)));
  await page.keyboard.press('h');
  await expect.poll(() => hintedCells(game)).toEqual([]);
});

test('Autoplay plays unfocused, stops off screen and gives way', async ({ page, openPage }) => {
  await openPage('addons', withProps({ attract: true, seed: 1, setup: { queue: 'IIO' } }));
  const game = gameOn(page);
  await expect.poll(() => figure(game, 'lines')).toBeGreaterThan(0);
  await expect(page.getByLabel('Hledat')).toBeFocused();

  await page.getByText('Konec stránky').scrollIntoViewIfNeeded();
  await expectStatus(game, 'paused');
  const score = await figure(game, 'score');
  await game.scrollIntoViewIfNeeded();
  await expect.poll(() => figure(game, 'score')).toBeGreaterThan(score);

  await game.getByRole('button', { name: 'Start', exact: true }).click();
  await expect(game).toHaveAttribute('data-driver', 'player');
  await expect(game).toBeFocused();
  expect(await figure(game, 'lines')).toBe(0);
});

/** Keeps the page's audio contexts in `audioContexts`, each with an analyser for its speakers. */
const tapAudio = (page) =>
  page.addInitScript(() => {
    const made: AudioContext[] = [];
    class Tapped extends AudioContext {
      constructor() {
        super();
        made.push(this);
        Object.defineProperty(this, 'destination', { value: this.createAnalyser() });
      }
    }
    Object.assign(window, { AudioContext: Tapped, audioContexts: made });
    // Each look that Playwright takes at the page counts as a gesture, and may come just before the game starts.
    Object.defineProperty(UserActivation.prototype, 'isActive', { value: false });
  });

test('a gamepad that resumes the game starts the sound', async ({ page, openPage }) => {
  await tapAudio(page);
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = { index: 0, connected: true, mapping: 'standard', buttons, axes: [0, 0] };
    navigator.getGamepads = () => (window.onPoll?.(), [pad]);
    window.holdStart = (pressed) => (buttons[9] = { pressed, value: Number(pressed) });
  });
  await openPage('addons', withProps({ autoStart: true, gravity: false }));
  const game = gameOn(page);
  await expectStatus(game, 'playing');
  await page.evaluate('holdStart(true)');
  await expectStatus(game, 'paused');
  expect(await page.evaluate('audioContexts.length')).toBe(0);

  await page.evaluate('holdStart(false); new Promise((resolve) => (window.onPoll = resolve))');
  await page.evaluate('holdStart(true)');
  await expectStatus(game, 'playing');
  await expect.poll(() => page.evaluate('audioContexts[0]?.state')).toBe('running');
});

test('Sound waits for a gesture, is heard, and sleeps in a pause', async ({ page, openPage }) => {
  await tapAudio(page);
  const states = () => page.evaluate(() => audioContexts.map(({ state }) => state));
  const peak = () =>
    page.evaluate(() => {
      const samples = new Float32Array(2048);
      (audioContexts[0]!.destination as unknown as AnalyserNode).getFloatTimeDomainData(samples);
      return Math.max(...samples);
    });

  await openPage('addons', withProps({ autoStart: true, gravity: false }));
  const game = gameOn(page);
  await expectStatus(game, 'playing');
  expect(await states()).toEqual([]);
  await game.press('ArrowLeft');
  await expect.poll(peak, { intervals: [50] }).toBeGreaterThan(0.02);
  await page.keyboard.press('p');
  await expect.poll(states).toEqual(['suspended']);
  await page.keyboard.press('p');
  await expect.poll(states).toEqual(['running']);
});

test('the add-ons go on working after an Activity has hidden them', async ({ page, openPage }) => {
  await openPage('addons-in-host');
  const game = gameOn(page);
  const hideAndShow = async () => {
    await page.getByRole('button', { name: 'Přepnout' }).click();
    await expect(game).toBeHidden();
    await page.getByRole('button', { name: 'Přepnout' }).click();
  };
  await startGame(game);
  await page.keyboard.press('Space');
  await page.keyboard.press('p');
  const score = await figure(game, 'score');
  await hideAndShow();
  await expectStatus(game, 'paused');
  expect(await figure(game, 'score')).toBe(score);

  await game.getByRole('button', { name: 'Pokračovat' }).click();
  await dropToTheEnd(game);
  await expect(game.getByRole('button', { name: /^Rekord \d/ })).toBeVisible();
  await hideAndShow();
  await expectStatus(game, 'over');
  await game.getByRole('button', { name: /^Rekord \d/ }).press('Enter');
  await expect(page.getByRole('listitem')).toHaveCount(1);
});

test("the add-ons work on a translated page, and tell a host's form nothing", async ({ page, openPage }) => {
  await openPage('addons-in-host');
  const game = gameOn(page);
  /** Does to the add-ons' text nodes what Chrome's translation does, then presses a button. */
  async function press(name: string | RegExp) {
    await game.first().evaluate((root) => {
      for (const element of root.querySelectorAll<HTMLElement>('.kostky-addon, .kostky-addon *, dialog *')) {
        if (!element.translate || element.matches('font, option')) continue;
        for (const node of element.childNodes) {
          if (!(node instanceof Text)) continue;
          node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
        }
      }
    });
    await page.getByRole('button', { name }).last().press('Enter');
  }

  for (const name of ['Ukázka', 'Zastavit', 'Nastavení', 'Světlý', 'Tmavý', 'Vlevo: přidat'])
    await press(name);
  await page.keyboard.press('q');
  await expect(page.getByRole('button', { name: 'Vlevo: změnit klávesu Q' })).toHaveText('Q');
  await page.getByRole('slider', { name: 'Hlasitost zvuků' }).press('ArrowRight');
  await expect(page.getByText(/^65\s%$/)).toHaveAttribute('translate', 'no');
  await press('Zavřít');

  await startGame(game);
  await page.keyboard.press('h');
  await dropToTheEnd(game);
  await expect(game.getByText('S nápovědou, mimo pořadí')).toBeVisible();
  await press('Rekordy');
  await page.getByLabel('Režim').selectOption('sprint');
  for (const name of ['Mimo pořadí', 'Další možnosti', 'Smazat', 'Vrátit', /^Přehrát: /]) await press(name);
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByText('S nápovědou, mimo pořadí')).toBeVisible();
  await press('Zrychlit');
  await expect(dialog.getByRole('status', { name: 'Rychlost' })).toHaveText('2×');
  await dialog.getByRole('slider').click();
  await expect(page).toHaveTitle('Test page');
});
