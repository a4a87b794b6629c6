import { cellColours, paintedBoard, pixelsAt } from '../testing/canvas.ts';
import { boardOf, expectStatus, startGame } from '../testing/game.ts';
import { expect, STILL, stopClock, test } from '../testing/places.ts';

const SEVEN = { ...STILL, setup: { board: 'IJLOSTZ...', queue: 'T' } };

/** The canvas's own pixels beside those of the screen that it covers. */
const sizesOf = (canvas) =>
  canvas.evaluate((canvas) => {
    const { width, height } = canvas.getBoundingClientRect();
    return {
      own: [canvas.width, canvas.height],
      screen: [width, height].map((side) => Math.round(side * devicePixelRatio)),
    };
  });

const expectSharp = (canvas) =>
  expect(async () => {
    const { own, screen } = await sizesOf(canvas);
    expect(own).toEqual(screen);
    expect((await paintedBoard(canvas))[19]).toBe('#######...');
  }).toPass({ timeout: 15_000 });

/** The opacity along the bottom row's middle line, pixel by pixel. */
async function alphasAcross(canvas) {
  const [width] = (await sizesOf(canvas)).own;
  const points = Array.from({ length: width }, (_, x) => [(x + 0.5) / width, 19.5 / 20]);
  return (await pixelsAt(canvas, points)).map(([, , , alpha]) => alpha);
}

test('the board is sharp at each pixel ratio, and after a zoom or a resize while paused @element', async ({
  page,
  place,
}) => {
  const game = await place('alone', SEVEN);
  await startGame(game);
  await page.keyboard.press('p');
  const session = await page.context().newCDPSession(page);
  for (const [deviceScaleFactor, width, height] of [
    [1, 1280, 720],
    [1.25, 1280, 719],
    [2, 1280, 653],
    [3, 361, 640],
  ]) {
    await session.send('Emulation.setDeviceMetricsOverride', {
      deviceScaleFactor,
      width,
      height,
      mobile: false,
    });
    await expect.poll(() => page.evaluate(() => devicePixelRatio)).toBe(deviceScaleFactor);
    await expectSharp(boardOf(game));
    // A smeared edge would be neither a gap nor a cell.
    expect((await alphasAcross(boardOf(game))).filter((alpha) => alpha > 40 && alpha < 250)).toEqual([]);
  }
});

test('a canvas is painted again when its context is restored or its page is shown', async ({ place }) => {
  const board = boardOf(await place('alone', SEVEN));
  await expectSharp(board);
  for (const type of ['contextrestored', 'pageshow', 'visibilitychange']) {
    await board.evaluate((canvas) => canvas.getContext('2d').reset());
    expect((await paintedBoard(board))[19]).toBe('..........');
    await board.dispatchEvent(type);
    await expectSharp(board);
  }
});

test('the board is sharp under a zoomed, scaled or turned ancestor @firefox @element', async ({
  page,
  place,
}) => {
  const board = boardOf(await place('styled', { ...SEVEN, layout: 'compact', parent: { zoom: 2 } }));
  const scale = () => board.evaluate((canvas) => Math.round((100 * canvas.width) / canvas.offsetWidth) / 100);
  await expect.poll(scale).toBe(2);
  for (const [style, expected] of [
    ['scale: 1.5', 1.5],
    ['transform: rotate(30deg) scale(2)', 2],
  ]) {
    await page.locator('#parent').evaluate((parent, style) => (parent.style.cssText = style), style);
    await expect.poll(scale).toBe(expected);
  }
});

test('each skin paints the board and the previews its own way, and a missing image leaves the colour @element', async ({
  place,
  problems,
}) => {
  const logo =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="#00f"/></svg>';
  const points = [0.04, 0.12, 0.5].map((dx) => [dx / 10, 19.4 / 20]);
  const pictures = {};
  for (const skin of ['', 'pixelSkin', 'neonSkin', 'flatSkin', 'logo.svg', 'missing.svg']) {
    const game = await place('alone', { ...SEVEN, skin: skin || undefined }, { files: { 'logo.svg': logo } });
    await expect
      .poll(async () => (await cellColours(boardOf(game)))[19][0])
      .toEqual(skin === 'logo.svg' ? [0, 0, 255, 255] : expect.not.arrayContaining([0]));
    const preview = await game.locator('.kostky-next canvas').evaluate((canvas) => canvas.toDataURL());
    pictures[skin] = { board: `${await pixelsAt(boardOf(game), points)}`, preview };
  }
  expect(pictures['missing.svg']).toEqual(pictures['']);
  for (const part of ['board', 'preview'])
    expect(new Set(Object.values(pictures).map((picture) => picture[part])).size).toBe(5);
  await expect.poll(() => problems.join()).toContain("the skin's image missing.svg did not load");
  expect(problems.splice(0).filter((problem) => !/404|missing\.svg/.test(problem))).toEqual([]);
});

test('the canvas follows a colour given in any form, as it changes @firefox @element', async ({
  page,
  place,
}) => {
  const board = boardOf(await place('alone', SEVEN));
  // The sheen on a cell shifts its colour a little.
  const strongChannels = async () =>
    (await cellColours(board))[19][0].slice(0, 3).map((value) => Number(value > 128));
  for (const [css, channels] of [
    ['--brand: red; --kostky-piece-i: var(--brand)', [1, 0, 0]],
    ['--brand: yellow', [1, 1, 0]],
    ['--kostky-piece-i: light-dark(lime, blue)', [0, 0, 1]],
    ['--kostky-piece-i: oklch(0.7 0.32 328)', [1, 0, 1]],
  ]) {
    await page.addStyleTag({ content: `body { ${css} } html #root * { transition: none !important }` });
    await expect.poll(strongChannels).toEqual(channels);
  }
});

test('theme auto follows the system, on the canvas too @element', async ({ page, place }) => {
  const game = await place('alone', { ...SEVEN, theme: 'auto' });
  const red = async () => (await cellColours(boardOf(game)))[19][0][0];
  await expect(game).toHaveCSS('color', 'rgb(21, 26, 46)');
  await expect.poll(red).toBeLessThan(30);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(game).toHaveCSS('color', 'rgb(238, 241, 248)');
  await expect.poll(red).toBeGreaterThan(60);
});

/** For each of the seven cells, which of 81 points are darker or lighter than its edge by far. */
async function marksOf(board) {
  const grid = Array.from({ length: 81 }, (_, i) => [0.18 + (i % 9) * 0.08, 0.18 + Math.floor(i / 9) * 0.08]);
  const marks = [];
  for (let x = 0; x < 7; x++) {
    const pixels = await pixelsAt(
      board,
      [[0.12, 0.5], ...grid].map(([dx, dy]) => [(x + dx) / 10, (19 + dy) / 20]),
    );
    const [edge, ...greys] = pixels.map(([r, g, b]) => (r + g + b) / 3);
    marks.push(greys.map((grey) => Number(Math.abs(grey - edge) > 70)).join(''));
  }
  return marks;
}

test('patterns tell the seven pieces apart in grey, and forced colours turn them on', async ({
  page,
  place,
}) => {
  const distinct = (board) => expect.poll(async () => new Set(await marksOf(board)).size);
  await distinct(boardOf(await place('alone', { ...SEVEN, patterns: true }))).toBe(7);

  const game = await place('alone', SEVEN);
  await expectSharp(boardOf(game));
  await distinct(boardOf(game)).toBe(1);
  await page.emulateMedia({ forcedColors: 'active' });
  await distinct(boardOf(game)).toBe(7);
  await expect(game.getByRole('button', { name: 'Vlevo' })).toHaveCSS('border-top-style', 'solid');
});

function luminance(rgb) {
  const [r, g, b] = rgb.map((v) => (v <= 10 ? v / 3294 : ((v / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

for (const theme of ['dark', 'light']) {
  test(`the outline of every ghost reaches 3 : 1 in the ${theme} theme`, async ({ page, place }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    for (const queue of 'IJLOSTZ') {
      if (queue === 'I') await place('alone', { gravity: false, theme, setup: { queue: 'IJLOSTZ' } });
      const game = page.locator('.kostky');
      await startGame(game);
      const board = boardOf(game);
      const ground = await board.evaluate(
        (canvas) => getComputedStyle(canvas.closest('.kostky-board')).backgroundColor,
      );
      const behind = ground.match(/\d+/g).map(Number);
      await expect(async () => {
        // Down the fifth column, which every piece covers, as far as the stack.
        const top = (await paintedBoard(board)).findIndex((row, y) => y > 2 && row[4] === '#');
        const bottom = top < 0 ? 20 : top;
        const points = Array.from({ length: 30 * (bottom - 3) }, (_, i) => [0.45, (3 + i / 30) / 20]);
        const ratios = (await pixelsAt(board, points)).map(([r, g, b, alpha]) => {
          const seen = [r, g, b].map((v, i) => (v * alpha + behind[i] * (255 - alpha)) / 255);
          const [low, high] = [luminance(seen), luminance(behind)].sort((a, b) => a - b);
          return (high + 0.05) / (low + 0.05);
        });
        expect(Math.max(...ratios), queue).toBeGreaterThanOrEqual(3);
      }).toPass({ timeout: 15_000 });
      await page.keyboard.press('Space');
    }
  });
}

/** Clears four rows every 100 ms, and gives the properties of each animation that began, by the time it began. */
async function flashesOfFourClears(page, place) {
  await stopClock(page);
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.flashes = {};
    Element.prototype.animate = function (keyframes, timing) {
      window.flashes[performance.now()] = Object.keys(keyframes);
      return animate.call(this, keyframes, timing);
    };
  });
  const board = Array(16).fill('GGGGG.GGGG').join('\n');
  const game = await place('alone', { gravity: false, setup: { board, queue: 'IIIIO' } });
  await startGame(game);
  await expect.poll(async () => (await cellColours(boardOf(game)))[19][0][3]).toBe(255);
  for (let clear = 0; clear < 4; clear++) {
    for (const key of ['ArrowUp', 'Space']) await page.keyboard.press(key);
    await page.clock.runFor(100);
  }
  await expect(game.locator('[data-stat=lines]')).toHaveText('16');
  await expectStatus(game, 'playing');
  return page.evaluate(() => Object.values(window.flashes));
}

test('four clears in a third of a second make one flash, which needs no painting', async ({
  page,
  place,
}) => {
  expect(await flashesOfFourClears(page, place)).toEqual([['opacity', 'transform']]);
});

test('reduced motion removes the effects', async ({ page, place }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await flashesOfFourClears(page, place)).toEqual([]);
});

test("an add-on's layer lies over the cells of CellGrid @react", async ({ page, place }) => {
  const game = await place('cells', { ...STILL, autoStart: true, keyScope: 'document' });
  await expectStatus(game, 'playing');
  await expect(boardOf(game)).toHaveCount(0);
  await page.keyboard.press('h');
  const marked = async () => (await cellColours(boardOf(game))).flat().filter(([, , , alpha]) => alpha > 0);
  await expect.poll(marked).toHaveLength(4);
  expect(await boardOf(game).boundingBox()).toEqual(await game.locator('.kostky-board').boundingBox());
});
