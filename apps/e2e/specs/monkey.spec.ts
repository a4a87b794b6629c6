// KOSTKY_MONKEY_MINUTES=10 runs it for that long, and KOSTKY_MONKEY_SEED picks another monkey.
import { verifyReplay } from 'kostky/engine';
import { draw, hash } from '../../../packages/rules/src/random.ts';
import { expectStatus, gameOn } from '../testing/game.ts';
import { expect, test } from '../testing/test.ts';
import { fingersOn } from '../testing/touch.ts';

const MINUTES = Number(process.env.KOSTKY_MONKEY_MINUTES ?? 0);
const SEED = process.env.KOSTKY_MONKEY_SEED ?? '1';
const SHORT_ROUNDS = 5;
const ACTS_A_ROUND = 70;

const MOVE_KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowUp', 'z', 'a', 'c', 'Shift', 'Space'];
const OTHER_KEYS = ['Enter', 'Enter', 'Enter', 'p', 'Escape', 'Tab', 'h', 'Meta', 'r'];
const PROPS = {
  rules: ['classic', 'simple', 'modern'],
  mode: ['endless', 'marathon', 'sprint', 'ultra', 'dig'],
  startLevel: [1, 9, 20],
  gravity: [true, true, false],
  layout: ['full', 'compact', 'arena'],
  theme: ['dark', 'light', 'auto'],
  locale: ['cs', 'en'],
  keyScope: ['focus', 'document', 'document', 'none'],
  autoStart: [true, false],
  patterns: [true, false],
  handling: [{}, { repeatDelayMs: 0, repeatRateMs: 0, softDropRateMs: 0 }, { repeatDelayMs: 30 }],
};

test.use({ hasTouch: true });

async function createMonkey(page) {
  const dice = { random: hash(SEED) };
  const pick = (items) => items[draw(dice, items.length)];
  const fingers = await fingersOn(page);
  const [keys, touches] = [new Set(), new Set()];
  const props = {};
  let [mounts, mouseIsDown] = [0, false];

  const show = () => page.evaluate(([props, key]) => window.show(props, key), [props, mounts]);
  const toggle = (key) =>
    keys.delete(key) ? page.keyboard.up(key) : (keys.add(key), page.keyboard.down(key));
  const setHidden = (hidden) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    }, hidden);
  const somewhere = () =>
    gameOn(page).evaluate(
      (root, [index, dx, dy]) => {
        const parts = root.querySelectorAll('canvas, [data-control]:not([data-control=restart]), button');
        const { x, y, width, height } = parts[index % parts.length].getBoundingClientRect();
        return { x: Math.max(x + width * dx, 1), y: Math.min(Math.max(y + height * dy, 1), innerHeight - 1) };
      },
      [draw(dice, 1000), draw(dice, 100) / 100, draw(dice, 100) / 100],
    );

  const acts = {
    tap: [10, () => page.keyboard.press(pick(MOVE_KEYS))],
    drop: [8, () => page.keyboard.press('Space')],
    hold: [5, () => toggle(pick(MOVE_KEYS))],
    command: [4, () => page.keyboard.press(pick(OTHER_KEYS))],
    play: [3, () => page.evaluate(() => window.game.current.start())],
    async touch() {
      const id = draw(dice, 2);
      if (!touches.has(id)) await (touches.add(id), fingers.down(await somewhere(), id));
      else if (draw(dice, 2)) await fingers.move(await somewhere(), id);
      else await (touches.delete(id), fingers.up(id));
    },
    async mouse() {
      const { x, y } = await somewhere();
      await page.mouse.move(x, y);
      mouseIsDown = !mouseIsDown;
      await page.mouse[mouseIsDown ? 'down' : 'up']();
    },
    leave: [1, () => page.getByRole('textbox').focus()],
    hide: [1, () => setHidden(true).then(() => setHidden(false))],
    resize: [1, () => page.setViewportSize({ width: 300 + draw(dice, 1000), height: 360 + draw(dice, 500) })],
    change: [2, (name = pick(Object.keys(PROPS))) => ((props[name] = pick(PROPS[name])), show())],
    remount: [1, () => (mounts++, show())],
  };
  const weighted = Object.values(acts).flatMap((act) =>
    Array.isArray(act) ? Array(act[0]).fill(act[1]) : [act, act, act],
  );

  return {
    act: () => pick(weighted)(),
    showLayout: (layout) => ((props.layout = layout), show()),
    async letGo() {
      for (const key of [...keys]) await toggle(key);
      for (const id of touches) await (touches.delete(id), fingers.up(id));
      if (mouseIsDown) await ((mouseIsDown = false), page.mouse.up());
    },
  };
}

/** With no hand on it, a game that plays for a while must hear no move. */
async function expectNothingHeld(page) {
  const moves = await page.evaluate(async () => {
    const { start, getState, getReplay } = window.game.current;
    start();
    const movesSoFar = () =>
      getReplay()
        .split('.')
        .at(-2)
        .replace(/[g-z\d_-]/g, '').length;
    const [before, until] = [movesSoFar(), performance.now() + 350];
    while (performance.now() < until && getState().status === 'playing')
      await new Promise(requestAnimationFrame);
    return movesSoFar() - before;
  });
  expect(moves).toBe(0);
}

async function expectScreenToVerify(page) {
  await page.evaluate(() => window.game.current.pause());
  await expect(gameOn(page)).not.toHaveAttribute('data-status', 'playing');
  const { replay, state, results, shown } = await gameOn(page).evaluate((root) => ({
    replay: window.game.current.getReplay(),
    state: window.game.current.getState(),
    results: window.results.splice(0),
    shown: [...root.querySelectorAll('[data-stat=score], [data-stat=level], [data-stat=lines]')].map(
      (stat) => [stat.dataset.stat, Number(stat.textContent.replace(/\D/g, ''))],
    ),
  }));
  const { score, pieces, elapsedMs } = state;
  expect(verifyReplay(replay)).toMatchObject({
    ok: true,
    value: { score, pieces, elapsedMs, ...Object.fromEntries(shown) },
  });
  for (const { replay, score, lines, outcome } of results) {
    expect(verifyReplay(replay)).toMatchObject({ ok: true, value: { score, lines, outcome } });
  }
  return results.length;
}

test('a monkey causes no error, leaves no key stuck, and its replays verify', async ({ page, openPage }) => {
  test.setTimeout((MINUTES + 3) * 60_000);
  await openPage('monkey');
  await expectStatus(gameOn(page), 'ready');
  const monkey = await createMonkey(page);
  const end = Date.now() + MINUTES * 60_000;
  let [rounds, finished] = [0, 0];
  for (; rounds < SHORT_ROUNDS || Date.now() < end; rounds++) {
    // Chance alone could miss a layout in a short run.
    await monkey.showLayout(PROPS.layout[rounds % PROPS.layout.length]);
    for (let acts = 0; acts < ACTS_A_ROUND; acts++) await monkey.act();
    await monkey.letGo();
    await expectNothingHeld(page);
    finished += await expectScreenToVerify(page);
  }
  const locks = await page.evaluate(() => window.events.filter((type) => type === 'lock').length);
  expect(locks).toBeGreaterThan(rounds);
  if (MINUTES) console.log(`${rounds * ACTS_A_ROUND} acts, ${locks} locks, ${finished} finished games`);
});
