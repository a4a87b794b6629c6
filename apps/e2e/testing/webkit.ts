// Playwright drives only its own build of WebKit, so Debian's WebKitGTK is driven over plain WebDriver.
import { once } from 'node:events';
import { test as base, expect, type Locator } from '@playwright/test';
import { Builder, Key, type WebDriver, type WebElement } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { start } from '../../../packages/tooling/scripts/commands.js';
import { findProgram, howToGet, lacks } from '../../../packages/tooling/scripts/programs.js';
import { serveFixturePage, type PageOptions } from './fixture-page.ts';
import type { Site } from './serve.js';

/** As on Apple's screens. */
export const PIXEL_RATIO = 2;

const KEYS: Record<string, string> = {
  ArrowLeft: Key.ARROW_LEFT,
  ArrowRight: Key.ARROW_RIGHT,
  ArrowUp: Key.ARROW_UP,
  ArrowDown: Key.ARROW_DOWN,
  Enter: Key.RETURN,
  Escape: Key.ESCAPE,
  Space: Key.SPACE,
  Tab: Key.TAB,
};

/** WebDriver gives no console, so each page keeps its own problems, also over a reload. */
const KEEP_PROBLEMS = `
  const keep = (problem) => (sessionStorage.problems = (sessionStorage.problems ?? '') + problem + '\\n');
  console.error = console.warn = keep;
  addEventListener('error', ({ message }) => keep(message));
  addEventListener('unhandledrejection', ({ reason }) => keep(reason));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => keep(violatedDirective));`;

function findInPage(selector: string, name?: string) {
  const roots = [document, document.querySelector('kostky-game')?.shadowRoot];
  const all = roots.flatMap((root) => [...(root?.querySelectorAll<HTMLElement>(selector) ?? [])]);
  const isNamed = (it: HTMLElement) =>
    it.offsetWidth && RegExp(name!).test(it.ariaLabel ?? it.innerText.trim());
  return (name ? all.find(isNamed) : all[0]) ?? null;
}

function controlsOf(driver: WebDriver) {
  const find = (selector: string, name?: string) =>
    driver.wait<WebElement>(() => driver.executeScript(findInPage, selector, name), 15_000, selector, 50);
  /** The first element that matches, also inside <kostky-game>, with the `evaluate` that shared helpers call. */
  const part = (selector: string) =>
    ({
      evaluate: async (script: () => unknown, argument: unknown) =>
        driver.executeScript(script, await find(selector), argument),
    }) as unknown as Locator;
  const game = part('.kostky');

  return {
    driver,
    part,
    game,
    board: part('.kostky-board canvas'),
    click: async (selector: string, name?: string) => (await find(selector, name)).click(),
    press: (...keys: string[]) =>
      driver
        .actions()
        .sendKeys(...keys.map((key) => KEYS[key] ?? key))
        .perform(),
    status: () => game.evaluate(({ dataset }) => dataset.status),
    figure: (name: string) =>
      part(`[data-stat=${name}]`).evaluate((it) => Number(it.textContent.replace(/\D/g, ''))),
    async goto(url: string) {
      await driver.get(url);
      await driver.executeScript(KEEP_PROBLEMS);
    },
  };
}

export type WebKit = ReturnType<typeof controlsOf> & {
  /** Opens `pages/<name>.tsx`. */
  open: (name: string, props: object, place?: string, options?: PageOptions) => Promise<void>;
};

export const test = base.extend<{ isPresent: void; webkit: WebKit }, { driver: WebDriver }>({
  isPresent: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      for (const name of ['webkit', 'xvfb'] as const) base.skip(lacks(name), howToGet(name));
      await use();
    },
    { auto: true },
  ],

  driver: [
    // eslint-disable-next-line no-empty-pattern -- As above.
    async ({}, use) => {
      // It takes a free display, and prints the number once it is ready.
      const screen = start([findProgram('xvfb')!, '-displayfd', '1', '-screen', '0', '2600x1800x24'], {
        capture: true,
      });
      const [display] = await once(screen.stdout!, 'data');
      const service = new DriverService.Builder(findProgram('webkit'))
        .setLoopback(true)
        .setEnvironment({
          ...process.env,
          DISPLAY: `:${parseInt(display)}`,
          GDK_BACKEND: 'x11',
          GDK_SCALE: `${PIXEL_RATIO}`,
          // With no GPU, compositing would run in software, many times slower.
          WEBKIT_DISABLE_COMPOSITING_MODE: '1',
        })
        .build();
      try {
        const driver = await new Builder()
          .disableEnvironmentOverrides()
          .usingServer(await service.start())
          .withCapabilities({ browserName: 'MiniBrowser' })
          .build();
        await driver.manage().window().setRect({ width: 1280, height: 800 });
        await use(driver);
        await driver.quit();
      } finally {
        await service.kill();
        screen.kill();
      }
    },
    { scope: 'worker' },
  ],

  webkit: async ({ driver }, use) => {
    const controls = controlsOf(driver);
    const sites: Site[] = [];
    const expectNoProblems = async () =>
      expect(
        await driver.executeScript('return sessionStorage.problems'),
        'the page had problems',
      ).toBeNull();

    await use({
      ...controls,
      async open(name, props, place = 'alone', options = {}) {
        if (sites.length) await expectNoProblems();
        const site = await serveFixturePage(name, { ...options, prelude: KEEP_PROBLEMS });
        sites.push(site);
        await driver.get(`${site.url}?${new URLSearchParams({ place, props: JSON.stringify(props) })}`);
      },
    });
    await Promise.all(sites.map((site) => site.close()));
    await expectNoProblems();
  },
});

export { expect };
