import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './access.ts';

/** Runs axe on a page of the demo in each theme, chosen as another tab would choose it, which works under a dialog too. */
export async function expectAccessibleIn(page: Page, themes: string[], selector = 'html'): Promise<void> {
  for (const theme of themes) {
    await page.evaluate((chosen) => {
      localStorage.setItem('kostky-demo.theme', chosen);
      dispatchEvent(new Event('storage'));
    }, theme);
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    await expectAccessible(page, selector);
  }
}
