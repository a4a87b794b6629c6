import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';

declare const axe: typeof import('axe-core');

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const WCAG_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Runs axe on what `selector` finds. Its Playwright wrapper would load it twice for each run, which costs more than the run. */
export async function expectAccessible(page: Page, selector = '.kostky'): Promise<void> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const faults = await page.evaluate(
    async ([selector, tags]) => {
      // Neither the document's list of animations nor axe's selectors reach into a shadow root.
      const shadow = document.querySelector('kostky-game')?.shadowRoot;
      // Text that is fading has not reached its contrast yet.
      const running = [...document.getAnimations(), ...(shadow?.getAnimations() ?? [])].filter(
        ({ playState }) => playState === 'running',
      );
      const ending = running.filter(({ effect }) => Number(effect?.getComputedTiming().endTime) < 2000);
      await Promise.allSettled(ending.map(({ finished }) => finished));
      const inElement = shadow?.querySelector(selector);
      const scope = inElement ? { fromShadowDom: ['kostky-game', selector] as [string, string] } : selector;
      const { violations } = await axe.run(scope, {
        runOnly: [...tags],
        resultTypes: ['violations'],
      });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    },
    [selector, WCAG_AA] as const,
  );
  expect(faults).toEqual([]);
}
