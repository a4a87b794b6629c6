import { readFile } from 'node:fs/promises';
import { verifyReplay } from 'kostky/engine';
import { expectAccessible } from '../testing/access.ts';
import { paintedBoard } from '../testing/canvas.ts';
import { boardOf, dropToTheEnd, expectStatus, figure, gameOn, startGame } from '../testing/game.ts';
import { stopClock } from '../testing/places.ts';
import { KEYS, playUntilClear } from '../testing/player.ts';
import { expect, test } from '../testing/test.ts';
import { PHONE } from '../testing/touch.ts';

async function chooseLanguage(page, name: string) {
  await page.locator('.switches > [popovertarget]').click();
  await page.getByRole('button', { name }).click();
}

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });
// Playwright says so when it blocks the worker.
test.afterEach(({ problems }) => {
  problems.splice(0, Infinity, ...problems.filter((text) => !text.includes('registration blocked')));
});

test('the classic page starts on Enter, clears a row, and keeps the game and the best score', async ({
  page,
  demoUrl,
}) => {
  await stopClock(page);
  await page.goto(demoUrl);
  const game = gameOn(page);
  await expect(page).toHaveTitle('Tetris · Hermes arcade');
  await expect(page.getByRole('link', { name: 'Domů' })).toHaveAttribute('href', '/');
  await page.keyboard.press('Enter');
  await playUntilClear(game, (move) => page.keyboard.press(KEYS[move]));

  const [score, board] = [await figure(game, 'score'), await paintedBoard(boardOf(game))];
  await page.reload();
  await expectStatus(game, 'paused');
  expect(await figure(game, 'score')).toBe(score);
  await expect.poll(() => paintedBoard(boardOf(game))).toEqual(board);

  await page.clock.resume();
  await page.keyboard.press('Enter');
  await dropToTheEnd(game);
  const final = await game.locator('[data-stat=score]').innerText();
  await expect(game.getByText(`Nejlepší skóre: ${final}`)).toBeVisible();
  await expectAccessible(page, 'html');
  await page.keyboard.press('Enter');
  await expectStatus(game, 'playing');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the classic page plays by touch alone: a clear, the end and again', async ({ page, demoUrl }) => {
    await stopClock(page);
    await page.goto(demoUrl);
    const game = gameOn(page);
    const tap = (move) => game.locator(`[data-control=${move}]`).tap();
    await game.getByRole('button', { name: 'Start', exact: true }).tap();
    await playUntilClear(game, tap);
    while ((await game.getAttribute('data-status')) === 'playing') await tap('hardDrop');
    await page.clock.runFor(600);
    await game.getByRole('button', { name: 'Hrát znovu' }).tap();
    await expectStatus(game, 'playing');
    expect(await figure(game, 'lines')).toBe(0);
  });

  test('the best score and the hint about gestures show without scrolling', async ({ page, demoUrl }) => {
    await page.goto(demoUrl);
    await expect(page.getByText('Nejlepší skóre')).toBeInViewport({ ratio: 1 });
    await expect(page.getByText('Tažením dílek posunete')).toBeInViewport({ ratio: 1 });
    await page.goto(`${demoUrl}kompakt/`);
    await expect(page.getByText('Hrát můžete i prstem')).toBeInViewport({ ratio: 1 });
  });

  test('the arcade keeps its queue at 320 px, and a long score beside its board', async ({
    page,
    demoUrl,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(`${demoUrl}arkada/?mode=endless`);
    const game = gameOn(page);
    const queue = game.getByRole('img', { name: /^., ., ., ., .$/ });
    expect((await queue.boundingBox()).height).toBeGreaterThanOrEqual(90);

    for (const [width, height] of [
      [320, 568],
      [667, 375],
    ]) {
      await page.setViewportSize({ width, height });
      const overflow = await game.locator('[data-stat=score]').evaluate((score) => {
        score.textContent = '888\u00a0888';
        return score.scrollWidth - score.clientWidth;
      });
      expect(overflow).toBe(0);
    }
  });

  for (const path of ['', 'arkada/?mode=endless', 'kompakt/']) {
    test(`all that play needs fits /${path} both ways up, in targets of 44 px`, async ({ page, demoUrl }) => {
      await page.goto(demoUrl + path);
      const game = gameOn(page);
      await expect(game).toBeVisible();
      await page.keyboard.press('r');
      for (const [width, height, least] of [
        [360, 640, 420],
        [667, 375, path.startsWith('arkada') ? 320 : 340],
      ]) {
        await page.setViewportSize({ width, height });
        const pause = game.getByRole('button', { name: 'Pauza', exact: true });
        const buttons = [pause, ...(await game.locator('[data-control]:visible').all())];
        for (const part of [
          ...buttons,
          game.locator('[data-stat=score]'),
          ...(await game.getByRole('img').all()),
        ]) {
          await expect(part).toBeInViewport({ ratio: 0.99 });
        }
        for (const button of buttons) {
          const box = await button.boundingBox();
          expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
          // Nothing lies over it.
          await button.tap({ trial: true });
        }
        expect((await boardOf(game).boundingBox()).height).toBeGreaterThanOrEqual(least);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }
    });
  }
});

test('every page fits 1280 × 720, and the language and theme go with the visitor', async ({
  page,
  demoUrl,
}) => {
  await page.goto(demoUrl);
  await page.getByRole('button', { name: 'Přepnout na světlý vzhled' }).click();
  await chooseLanguage(page, 'English');
  for (const name of ['Arcade', 'Compact', 'Classic', 'Replay']) {
    await page.getByRole('link', { name }).click();
    await expect(page.getByRole('link', { name })).toHaveAttribute('aria-current', 'page');
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    if (name !== 'Replay') {
      await expect(gameOn(page)).toHaveAttribute('lang', 'en');
      await expect(gameOn(page)).toHaveAttribute('data-theme', 'light');
    }
    expect(await page.evaluate(() => document.documentElement.scrollHeight), name).toBe(720);
    await expectAccessible(page, 'html');
  }
});

test('a language or theme outlasts Back, reaches other tabs, and goes with a reset of the settings', async ({
  page,
  context,
  demoUrl,
}) => {
  const html = (tab) => tab.locator('html');
  await page.goto(demoUrl);
  await chooseLanguage(page, 'English');
  await page.getByRole('link', { name: 'Compact' }).click();
  await chooseLanguage(page, 'Čeština');
  await page.goBack();
  await expect(html(page)).toHaveAttribute('lang', 'cs');

  const other = await context.newPage();
  await other.goto(`${demoUrl}arkada/?mode=sprint`);
  await page.getByRole('button', { name: 'Přepnout na světlý vzhled' }).click();
  await expect(gameOn(other)).toHaveAttribute('data-theme', 'light');
  await expect(other.locator('meta[name=theme-color]')).toHaveAttribute('content', 'rgb(230, 234, 245)');
  await other.getByRole('button', { name: 'Nastavení' }).click();
  await other.getByRole('button', { name: 'Obnovit výchozí nastavení' }).click();
  await expect(html(page)).toHaveAttribute('data-theme', 'dark');
});

for (const [locale, spoken] of [
  ['de-DE', 'de'],
  ['ja-JP', 'en'],
]) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale });

    test(`the arcade speaks ${spoken} and the classic page Czech`, async ({ page, demoUrl }) => {
      for (const [path, lang] of [
        ['arkada/', spoken],
        ['', 'cs'],
      ]) {
        await page.goto(demoUrl + path);
        await expect(gameOn(page)).toHaveAttribute('lang', lang);
      }
    });
  });
}

test('after the language is switched by keyboard, P resumes and Space drops', async ({ page, demoUrl }) => {
  await page.goto(demoUrl);
  await startGame(gameOn(page));
  await page.keyboard.press('p');
  await page.getByRole('button', { name: 'Jazyk' }).press('Enter');
  await page.getByRole('button', { name: 'English' }).press('Enter');
  for (const key of ['p', 'Space']) await page.keyboard.press(key);
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  expect(await figure(gameOn(page), 'score')).toBeGreaterThan(30);
});

test('the arcade opens on its modes, and on the arena once a game is saved; a new mode takes from the bot too', async ({
  page,
  demoUrl,
}) => {
  const game = gameOn(page);
  await page.goto(`${demoUrl}arkada/`);
  await page.keyboard.press('Enter');
  await expect(game).toBeHidden();
  await page.getByRole('button', { name: 'Sprint' }).click();
  await game.getByRole('button', { name: 'Ukázka' }).click();
  await expect(game).toHaveAttribute('data-driver', 'bot');
  await page.goBack();
  await page.getByRole('button', { name: 'Kopání' }).click();
  await expect(game.locator('[data-stat=linesLeft]')).toHaveText('10');

  await page.keyboard.press('Enter');
  await expect(game).toHaveAttribute('data-countdown');
  await expectStatus(game, 'playing');
  for (const key of ['Space', 'p']) await page.keyboard.press(key);
  await page.goto(`${demoUrl}arkada/`);
  await expectStatus(game, 'paused');
  await expect(game).toBeVisible();
  await expect(page).toHaveURL(/mode=dig/);
});

test('at 1366 × 625 the classic page needs no scrolling', async ({ page, demoUrl }) => {
  await page.setViewportSize({ width: 1366, height: 625 });
  await page.goto(demoUrl);
  for (const part of [page.getByText('Nejlepší skóre'), page.getByRole('button', { name: 'Start/Pauza' })]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(625);
});

test('the compact page starts by itself, hears the keys anywhere and has its theme', async ({
  page,
  demoUrl,
}) => {
  await page.goto(`${demoUrl}kompakt/`);
  const game = gameOn(page);
  await expectStatus(game, 'playing');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(26, 32, 44)');
  await expect(game.locator('[data-control=left]')).toHaveCSS('background-color', 'rgb(43, 108, 176)');
  await dropToTheEnd(game);
  await expect(game.getByText('KONEC HRY!', { exact: true })).toBeVisible();
  await expect(game.getByText('Vaše skóre: 0', { exact: true })).toBeVisible();
  const fonts = await page.evaluate(() =>
    document.fonts.load('700 14px Inter', 'Řá').then((all) => all.length),
  );
  expect(fonts).toBe(2);
  await expectAccessible(page, 'html');
});

test('an arcade game is chosen in the address, then linked, downloaded and watched', async ({
  page,
  context,
  demoUrl,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`${demoUrl}arkada/?mode=sprint&level=3`);
  const game = gameOn(page);
  await expect(game.locator('[data-stat=linesLeft]')).toHaveText('40');
  await game.getByRole('button', { name: 'Režimy' }).click();
  await page.getByRole('button', { name: 'Maraton' }).click();
  await expect(page).toHaveURL(/\?mode=marathon&level=3$/);
  await startGame(game);
  await dropToTheEnd(game);
  const score = await figure(game, 'score');
  await expect(game.getByRole('button', { name: /^Rekord \d/ })).toBeVisible();
  await expect(game).toBeInViewport({ ratio: 1 });
  await expectAccessible(page, 'html');

  await game.getByRole('button', { name: 'Odkaz' }).press('Enter');
  await expect(game.getByText('Odkaz je zkopírovaný.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    game.getByRole('link', { name: 'Stáhnout' }).press('Enter'),
  ]);
  const text = await readFile(await download.path(), 'utf8');
  const expected = { rules: 'modern', mode: 'marathon', startLevel: 3 };
  expect(verifyReplay(text, expected)).toMatchObject({ ok: true, value: { score } });
  expect(link).toBe(`${demoUrl}zaznam/#${text}`);

  const watchToTheEnd = async () => {
    await gameOn(page).press('End');
    expect(await figure(gameOn(page), 'score')).toBe(score);
  };
  const paste = async (pasted) => {
    await page.getByRole('textbox').fill(pasted);
    await page.keyboard.press('Enter');
  };
  await game.getByRole('link', { name: 'Přehrát' }).press('Enter');
  await expect(page).toHaveURL(link);
  await watchToTheEnd();
  await paste(text.slice(0, -9));
  await expect(page.getByRole('alert')).toBeVisible();
  await paste(` <${link}> `);
  await watchToTheEnd();

  await page.goto(`${demoUrl}zaznam/`);
  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([`\ufeff${text}\r\n`], 'game.txt'));
    return dropped;
  }, text);
  await page.getByRole('heading').dispatchEvent('drop', { dataTransfer });
  await watchToTheEnd();
});

test('the viewer has a sample for a visitor without a replay, still under reduced motion', async ({
  page,
  demoUrl,
}) => {
  await page.goto(`${demoUrl}zaznam/`);
  const game = gameOn(page);
  await expect(game.getByText('Ukázková hra')).toBeVisible();
  await expect(game.getByRole('button', { name: 'Přehrát' })).toBeVisible();
  await game.press('End');
  await expect(game.getByText('Hotovo!')).toBeVisible();
  expect(await figure(game, 'lines')).toBeGreaterThanOrEqual(40);

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.reload();
  await expect(game.getByRole('button', { name: 'Pauza' })).toBeVisible();
});
