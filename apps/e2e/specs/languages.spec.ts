import type { Page } from '@playwright/test';
import { expect, test } from '../testing/test.ts';

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, locale: 'cs', reducedMotion: 'reduce' });

const LANGUAGES = ['sk', 'pl', 'de', 'es', 'fr', 'en', 'cs'];

/** The visible words that are broken in two, or leave their button or the screen. */
const misfits = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const found = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode as Text;
      const holder = text.parentElement!;
      if (
        !holder.checkVisibility({ visibilityProperty: true }) ||
        holder.closest('.unseen,.kostky-unseen,.sr-only')
      )
        continue;
      const room = (
        holder.closest('button,a,.kostky-tile') ?? document.documentElement
      ).getBoundingClientRect();
      for (const { 0: word, index } of text.data.matchAll(/\p{L}{3,}/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const [box, rest] = range.getClientRects();
        if (box && (rest || box.left < room.left - 1 || box.right > room.right + 1)) found.push(word);
      }
    }
    return found;
  });

const press = (name: string | RegExp) => (page: Page) => page.getByRole('button', { name }).first().click();

async function topOut(page: Page) {
  await page.keyboard.press('Enter');
  await expect(async () => {
    await page.keyboard.press('Space');
    expect(await page.locator('[data-status=over]').count()).toBe(1);
  }).toPass({ intervals: [0] });
}

const SCREENS = {
  '': [],
  'kompakt/': [],
  'arkada/': [press('Ultra'), topOut, press(/^Rekord/), press('Zavřít'), press('Nastavení')],
  'souboj/': [press('Proti robotovi')],
  'souboj/?opponent=local': [],
  'souboj/?opponent=online': [],
  'parta/': [],
  'trenink/': [press('Hlavolamy'), press('Začít')],
  'trenink/?drill=finesse': [],
  'trenink/?drill=mistakes': [],
  'trenink/?drill=clears': [],
  'trenink/?drill=editor': [],
  'zebricek/': [press('Sprint')],
  'zaznam/': [],
};

for (const [path, steps] of Object.entries(SCREENS)) {
  test(`every language fits /${path} at 320 px`, async ({ page, demoUrl, problems }) => {
    await page.goto(demoUrl + path);
    const found = {};
    for (const [index, step] of [() => page.locator('.bar').waitFor(), ...steps].entries()) {
      await step(page);
      for (const language of LANGUAGES) {
        // As another tab would choose it, which works under a dialog too.
        await page.evaluate((chosen) => {
          localStorage.setItem('kostky-demo.locale', chosen);
          dispatchEvent(new Event('storage'));
        }, language);
        await expect(page.locator('html')).toHaveAttribute('lang', language);
        const words = await misfits(page);
        if (words.length) found[`step ${index}, ${language}`] = words.join(' ');
      }
    }
    expect(found).toEqual({});
    // This host has no server, and the pages that ask for one hear so.
    if (/online|parta|zebricek/.test(path))
      expect(problems.splice(0).filter((text) => !text.includes('404'))).toEqual([]);
  });
}

test('a page loads the chosen language and no other', async ({ page, demoUrl }) => {
  const packs = [];
  page.on('request', (request) =>
    packs.push(...(/\/(sk|pl|de|es|fr)-[\w-]+\.js/.exec(request.url())?.slice(1) ?? [])),
  );
  await page.goto(`${demoUrl}arkada/?mode=sprint`);
  await page.getByRole('button', { name: 'Jazyk' }).click();
  await page.getByRole('button', { name: 'Deutsch' }).click();
  await expect(page.getByRole('button', { name: 'Optionen' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Rangliste' })).toBeVisible();
  expect(packs).toEqual(['de']);
});
