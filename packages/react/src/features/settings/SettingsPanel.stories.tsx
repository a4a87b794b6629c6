import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { addonArgs, addonArgTypes, inTetris, type AddonArgs } from '../../testing/story-addon.tsx';
import { underTest } from '../../testing/story-checks.ts';
import { SettingsPanel } from './SettingsPanel.tsx';

type Args = AddonArgs<typeof SettingsPanel>;
type Story = StoryObj<Args>;

const meta: Meta<Args> = {
  title: 'Add-ons/SettingsPanel',
  component: SettingsPanel,
  tags: ['autodocs'],
  decorators: [inTetris],
  parameters: { parent: 'Tetris', scene: [/Nastavení|Settings/] },
  argTypes: addonArgTypes,
  args: { ...addonArgs, volume: true },
};
export default meta;

export const Open: Story = {
  play: underTest(async ({ canvas }) => {
    await expect(await canvas.findByRole('dialog', { name: 'Nastavení' })).toBeVisible();
  }),
};

/** Press the key of Vlevo, then A. That is the only key of another move, so the two swap. */
export const KeyClash: Story = {
  args: { theme: 'light' },
  play: underTest(async ({ canvas, userEvent }) => {
    await userEvent.click(await canvas.findByRole('button', { name: 'Vlevo: změnit klávesu ←' }));
    await userEvent.keyboard('a');
    await expect(canvas.getByRole('button', { name: 'Otočka: změnit klávesu ←' })).toBeVisible();
  }),
};

/** These rules have fewer moves and no ghost, and this game has no sound. */
export const FewerSettings: Story = { ...Open, args: { rules: 'simple', volume: false } };
