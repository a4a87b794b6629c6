import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { addonArgs, addonArgTypes, inTetris, type AddonArgs } from '../../testing/story-addon.tsx';
import { underTest } from '../../testing/story-checks.ts';
import { Sound } from './Sound.tsx';

type Args = AddonArgs<typeof Sound>;
type Story = StoryObj<Args>;

const meta: Meta<Args> = {
  title: 'Add-ons/Sound',
  component: Sound,
  tags: ['autodocs'],
  parameters: { parent: 'Tetris' },
  decorators: [inTetris],
  argTypes: addonArgTypes,
  args: { ...addonArgs, music: true },
};
export default meta;

/** Press Start to hear it. */
export const WithTune: Story = {};

export const EffectsOnly: Story = { args: { music: false } };

export const Muted: Story = {
  parameters: { scene: [/Vypnout zvuk|sound off/] },
  play: underTest(async ({ canvas }) => {
    await expect(await canvas.findByRole('button', { name: 'Zapnout zvuk' })).toBeVisible();
  }),
};
