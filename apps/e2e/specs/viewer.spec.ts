import { readFile } from 'node:fs/promises';
import { verifyReplay } from 'kostky/engine';
import { botReplay } from '../../../packages/react/src/features/viewer/testing/replays.ts';
import { expectAccessible } from '../testing/access.ts';
import { paintedBoard } from '../testing/canvas.ts';
import { boardOf, figure, gameOn } from '../testing/game.ts';
import { expect, test } from '../testing/test.ts';

const SAMPLE_FILE = new URL(
  '../../../packages/react/src/features/records/testing/export-v1.json',
  import.meta.url,
);

const replay = botReplay({ rules: 'modern', seed: 5 }, { pieces: 10, finish: true });
const withProps = (props: object) => ({ query: { props: JSON.stringify(props) } });

test('a replay plays to its verified end by keyboard, under a strict CSP', async ({ page, openPage }) => {
  await openPage('viewer', {
    ...withProps({ replay }),
    headers: { 'Content-Security-Policy': "default-src 'self'" },
  });
  const viewer = gameOn(page);
  await viewer.press('ArrowRight');
  await expect.poll(async () => (await paintedBoard(boardOf(viewer)))[19]).toContain('#');
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'Space']) await page.keyboard.press(key);
  await expect(viewer.getByText('Konec')).toBeVisible();
  expect(verifyReplay(replay)).toMatchObject({ value: { score: await figure(viewer, 'score') } });

  await viewer.getByRole('slider').click({ position: { x: 1, y: 22 } });
  await expect.poll(() => figure(viewer, 'score')).toBe(0);
});

for (const [width, height, theme] of [
  [1280, 720, 'dark'],
  [360, 640, 'light'],
] as const) {
  test.describe(`at ${width} × ${height}, ${theme}`, () => {
    test.use({ viewport: { width, height } });

    test('the viewer fits under a header and is accessible', async ({ page, openPage }) => {
      await openPage('viewer', withProps({ replay, theme, style: { marginTop: width > 400 ? 150 : 60 } }));
      await gameOn(page).press('End');
      await expect(gameOn(page)).toBeInViewport({ ratio: 1 });
      for (const part of await page.locator('canvas, button, input, [data-stat]').all()) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      await expectAccessible(page);
    });

    test('the records are accessible, and so is a replay among them', async ({ page, openPage }) => {
      await openPage('saves', withProps({ theme }));
      await page.getByRole('button', { name: 'Rekordy' }).click();
      const { games, format, version } = JSON.parse(await readFile(SAMPLE_FILE, 'utf8'));
      const buffer = Buffer.from(JSON.stringify({ games, format, version }));
      await page
        .locator('input[type=file]')
        .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer });
      await expect(page.getByRole('listitem')).toHaveCount(1);
      await expectAccessible(page);
      await page.getByRole('button', { name: 'Poslední' }).click();
      await expectAccessible(page);
      await page.getByRole('button', { name: /^Přehrát: 902/ }).click();
      await page.keyboard.press('End');
      expect(await figure(page.getByRole('dialog'), 'score')).toBe(902);
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog')).toHaveCount(0);
    });
  });
}
