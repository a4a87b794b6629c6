import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { underTest } from '../../testing/story-checks.ts';
import { choice } from '../../testing/story-controls.ts';
import { ExamplePage } from '../ExamplePage.tsx';
import Translated from './Translated.tsx';
import code from './Translated.tsx?raw';

const meta: Meta = { title: 'Languages', parameters: { layout: 'fullscreen' } };
export default meta;

export const Languages: StoryObj<typeof Translated> = {
  render: (args) => (
    <ExamplePage
      title="Languages"
      lead="Czech and English are built in. A pack has every word of the game, its add-ons and the other entries, and you can replace any. A language model made the translations."
      file="Translated.tsx"
      code={code}
    >
      <Translated {...args} />
    </ExamplePage>
  ),
  args: { locale: 'de', ownTitle: '' },
  argTypes: { locale: choice('cs', 'en', 'sk', 'pl', 'de', 'es', 'fr') },
  play: underTest(async ({ canvas }) => {
    await expect(canvas.getByRole('application')).toHaveAttribute('lang', 'de');
    await expect(canvas.getByRole('button', { name: 'Optionen' })).toBeVisible();
  }),
};
