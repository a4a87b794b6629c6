import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Runs axe on what `selector` finds. */
export async function expectAccessible(page: Page, selector = '.kostky'): Promise<void> {
  // Axe's selectors stop at a shadow root.
  const inElement = (await page.locator(`kostky-game ${selector}`).count()) > 0;
  const scope = inElement ? { fromShadowDom: ['kostky-game', selector] } : selector;
  // Legacy mode spares a new blank tab for each run, and no page here has a foreign frame.
  const axe = new AxeBuilder({ page }).include(scope).withTags(WCAG_AA).setLegacyMode();
  const { violations } = await axe.analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
}
