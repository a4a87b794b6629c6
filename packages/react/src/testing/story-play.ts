// For a play function that readers see too. They may have set any language, and they read the figures that it leaves.
import type { StoryContext } from '@storybook/react-vite';
import { createTranslator } from '../core/messages/translator.ts';
import { gather, type LocalePack } from '../locales/built-in.ts';

/** Matches a word of the game in each language that the `locale` control offers. */
export function word(name: keyof LocalePack, values?: Record<string, number>): RegExp {
  const texts = (['cs', 'en'] as const).map((locale) =>
    createTranslator(locale, gather(locale)).t(name, values),
  );
  return RegExp(
    `^(${texts.map((text) => text.replace(/[.?()]/g, '\\$&').replace(/\s/g, '\\s')).join('|')})$`,
  );
}

/** Starts the game, and drops its pieces no faster than a person could. */
export async function playToTheEnd({
  canvas,
  canvasElement,
  userEvent,
}: Pick<StoryContext, 'canvas' | 'canvasElement' | 'userEvent'>): Promise<void> {
  await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
  while (canvasElement.querySelector('[data-status=playing]')) {
    await new Promise((resolve) => setTimeout(resolve, 200));
    await userEvent.keyboard(' ');
  }
}
