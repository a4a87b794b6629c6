import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { addonArgs, addonArgTypes, inTetris, type AddonArgs } from '../testing/story-addon.tsx';
import { Sound } from './Sound.tsx';

type Args = AddonArgs<typeof Sound>;
type Story = StoryObj<Args>;

const meta: Meta<Args> = {
  title: 'Add-ons/Sound',
  component: Sound,
  tags: ['autodocs'],
  decorators: [inTetris],
  argTypes: addonArgTypes,
  args: { ...addonArgs, music: true },
};
export default meta;

/** Press Start to hear it. */
export const WithTune: Story = {};

export const EffectsOnly: Story = { args: { music: false } };

export const Muted: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Vypnout zvuk' }));
    await expect(canvas.getByRole('button', { name: 'Zapnout zvuk' })).toBeVisible();
  },
};
