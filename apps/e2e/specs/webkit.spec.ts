// The main flows again, in the engine that Safari has.
import { verifyReplay } from 'kostky/engine';
import { cellColours, paintedBoard } from '../testing/canvas.ts';
import { HOST_TIMEOUT } from '../testing/host.ts';
import { cutOffParts, QUIRKS_PAGE, sizesOfParts } from '../testing/layout.ts';
import { STILL } from '../testing/places.ts';
import { createPlainSite } from '../testing/plain-site.ts';
import { expect, PIXEL_RATIO, test } from '../testing/webkit.ts';

const MODERN = { ...STILL, rules: 'modern' };
const SEVEN = { ...STILL, setup: { board: 'IJLOSTZ...', queue: 'T' } };
const LAYOUTS = ['full', 'compact', 'arena'];

const look = ({ driver }) => driver.executeScript('return look()');
const expectStatus = (webkit, status) => expect.poll(webkit.status).toBe(status);
const setStyle = (part, css) => part.evaluate((it, css) => void (it.style.cssText = css), css);

async function start(webkit) {
  await webkit.click('button', '^Start$');
  await expectStatus(webkit, 'playing');
}

async function dropToTheEnd(webkit) {
  // Each piece raises the middle of the stack by a row at least.
  await webkit.press(...Array(22).fill('Space'));
  await expectStatus(webkit, 'over');
}

async function playThrough(webkit) {
  await start(webkit);
  await webkit.press(...Array(5).fill('ArrowLeft'), 'Space');
  const floor = async () => (await paintedBoard(webkit.board)).slice(18);
  await expect.poll(async () => (await floor()).join('').replaceAll('.', '')).toBe('####');
  expect((await floor()).some((row) => row.startsWith('#'))).toBe(true);
  await webkit.press('p');
  await expectStatus(webkit, 'paused');
  await webkit.press('p');
  await dropToTheEnd(webkit);
}

test('a game plays from Start to the end, and verifies in Node', async ({ webkit }) => {
  for (const rules of ['classic', 'modern']) {
    await webkit.open('game', { rules });
    await playThrough(webkit);
    const [{ replay }] = await webkit.driver.executeScript('return results');
    expect(verifyReplay(replay, { rules }).value).toMatchObject({
      status: 'over',
      score: await webkit.figure('score'),
    });
  }
});

test('every layout stays inside a parent of definite height, and the arena fills it', async ({ webkit }) => {
  for (const layout of LAYOUTS) {
    await webkit.open('places', { ...MODERN, layout }, 'styled');
    const parent = webkit.part('#parent');
    for (const [width, height] of [
      [900, 420],
      [360, 560],
      [1200, 700],
    ]) {
      await setStyle(parent, `width: ${width}px; height: ${height}px`);
      await expect.poll(() => parent.evaluate(cutOffParts), `${layout} in ${width} × ${height}`).toEqual([]);
      const board = await webkit.part('.kostky-board').evaluate((it) => [it.offsetWidth, it.offsetHeight]);
      expect(board[1]).toBeGreaterThan(layout === 'arena' ? 0.6 * height : 150);
      expect(Math.abs(board[1] - 2 * board[0])).toBeLessThanOrEqual(2);
    }
  }
  expect(await webkit.game.evaluate((it) => [it.offsetWidth, it.offsetHeight])).toEqual([1200, 700]);
});

test('every layout measures the same with no doctype, and fits a dialog', async ({ webkit }) => {
  for (const layout of LAYOUTS) {
    await webkit.open('places', { ...MODERN, layout });
    const standard = await webkit.game.evaluate(sizesOfParts);
    await webkit.open('places', { ...MODERN, layout }, 'alone', { files: { 'index.html': QUIRKS_PAGE } });
    expect(await webkit.game.evaluate(sizesOfParts)).toEqual(standard);

    await webkit.open('places', { ...MODERN, layout, captureEscape: true }, 'dialog');
    const dialog = () =>
      webkit
        .part('dialog')
        .evaluate((it) => [it.open, it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);
    await start(webkit);
    await webkit.press('Escape');
    await expectStatus(webkit, 'paused');
    expect(await dialog()).toEqual([true, 0, 0]);
    expect(await webkit.board.evaluate((it) => it.offsetHeight)).toBeGreaterThan(300);
  }
});

test('the canvas follows a colour given in any form, as it changes', async ({ webkit }) => {
  await webkit.open('places', SEVEN);
  const strongChannels = async () =>
    (await cellColours(webkit.board))[19][0].slice(0, 3).map((value) => Number(value > 128));
  for (const [css, channels] of [
    ['--brand: red; --kostky-piece-i: var(--brand)', [1, 0, 0]],
    ['--kostky-piece-i: light-dark(lime, blue)', [0, 0, 1]],
    ['--kostky-piece-i: oklch(0.7 0.32 328)', [1, 0, 1]],
  ]) {
    await setStyle(webkit.part('body'), css);
    await expect.poll(strongChannels).toEqual(channels);
  }
});

test('the board is sharp, also under a scaled, turned or zoomed ancestor', async ({ webkit }) => {
  await webkit.open('places', { ...SEVEN, layout: 'compact' }, 'styled');
  const density = () => webkit.board.evaluate((it) => Math.round((20 * it.width) / it.offsetWidth) / 20);
  for (const [css, scale] of [
    ['', 1],
    ['scale: 1.5', 1.5],
    ['transform: rotate(30deg) scale(2)', 2],
    ['zoom: 1.5', 1.5],
  ]) {
    await setStyle(webkit.part('#parent'), css);
    await expect.poll(density, css).toBe(scale * PIXEL_RATIO);
    expect((await paintedBoard(webkit.board))[19]).toBe('#######...');
  }
});

test('keys stay with whoever has the focus, and a click on the pad leaves it in the game', async ({
  webkit,
}) => {
  await webkit.open('places', STILL, 'article');
  await start(webkit);
  await webkit.click('button', '^Vlevo$');
  await webkit.press('ArrowUp');
  expect(await look(webkit)).toMatchObject({ status: 'playing', x: 2, rotation: 1 });
  await webkit.press('ArrowDown', 'Space');
  expect(await look(webkit)).toMatchObject({ pieces: 1, x: 3 });
  expect(await webkit.driver.executeScript('return scrollY')).toBe(0);

  await webkit.click('input');
  await expectStatus(webkit, 'paused');
  await webkit.press('p', 'Space', 'r');
  expect(await webkit.part('input').evaluate((it) => it.value)).toBe('p r');
  expect(await look(webkit)).toMatchObject({ status: 'paused', pieces: 1 });

  await webkit.click('button', '^Pokračovat$');
  await webkit.driver.actions().keyDown('\uE012').perform();
  await expect.poll(() => look(webkit)).toMatchObject({ status: 'playing', x: 0 });
  await webkit.driver.actions().clear();
  await webkit.press('ArrowRight');
  expect(await look(webkit)).toMatchObject({ x: 1 });
});

test('a game, its record and the settings outlast a reload', async ({ webkit }) => {
  const reload = () => webkit.driver.navigate().refresh();
  // Under these rules gravity does not score, so the score stands while the game runs.
  await webkit.open('saves', { rules: 'modern' });
  await webkit.click('button', 'Nastavení');
  await webkit.click('button', 'Světlý');
  await webkit.press('Escape');
  await start(webkit);
  await webkit.press('Space');
  const score = await webkit.figure('score');
  await reload();
  await expectStatus(webkit, 'paused');
  expect(await webkit.figure('score')).toBe(score);
  expect(await webkit.game.evaluate(({ dataset }) => dataset.theme)).toBe('light');

  await webkit.click('button', '^Pokračovat$');
  await dropToTheEnd(webkit);
  const best = `${await webkit.figure('score')}`;
  const shownBest = () => webkit.part('.kostky-best').evaluate((it) => it.textContent);
  await expect.poll(shownBest).toContain(best);
  await reload();
  await expectStatus(webkit, 'ready');
  await webkit.click('button', `Rekord ${best}`);
  expect(await webkit.part('dialog [role=listitem]').evaluate((it) => it.textContent)).toContain(best);
});

test('the element plays in a plain page under a strict CSP, with add-ons', async ({ webkit }) => {
  test.setTimeout(HOST_TIMEOUT);
  const site = await createPlainSite();
  try {
    await webkit.goto(site.url);
    await webkit.part('kostky-game').evaluate((it) => {
      Object.assign(it, { records: true, sound: true });
    });
    await webkit.click('button', 'Vypnout zvuk');
    const accent = await webkit
      .part('.kostky-primary')
      .evaluate((it) => getComputedStyle(it).backgroundColor);
    expect(accent).toBe('rgb(178, 60, 23)');
    await playThrough(webkit);
    await expect
      .poll(() => webkit.part('.kostky-best').evaluate((it) => it.textContent))
      .toContain(`${await webkit.figure('score')}`);
    expect(await webkit.part('[slot=result]').evaluate((it) => it.offsetHeight)).toBeGreaterThan(0);

    await webkit.part('kostky-game').evaluate((it) => {
      const dialog = document.body.appendChild(document.createElement('dialog'));
      dialog.append(it);
      dialog.showModal();
    });
    await expect.poll(() => webkit.board.evaluate((it) => it.offsetHeight)).toBeGreaterThan(300);
  } finally {
    await site.remove();
  }
});
