import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { addonArgs, addonArgTypes, inTetris, type AddonArgs } from '../testing/story-addon.tsx';
import { SettingsPanel } from './SettingsPanel.tsx';

type Args = AddonArgs<typeof SettingsPanel>;
type Story = StoryObj<Args>;

const meta: Meta<Args> = {
  title: 'Add-ons/SettingsPanel',
  component: SettingsPanel,
  tags: ['autodocs'],
  decorators: [inTetris],
  argTypes: addonArgTypes,
  args: { ...addonArgs, volume: true },
};
export default meta;

export const Open: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Nastavení' }));
    await expect(canvas.getByRole('dialog', { name: 'Nastavení' })).toBeVisible();
  },
};

/** The key was the only one of another move, so the two swap. */
export const KeyClash: Story = {
  args: { theme: 'light' },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Nastavení' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Vlevo: změnit klávesu ←' }));
    await userEvent.keyboard('a');
    await expect(canvas.getByRole('button', { name: 'Otočka: změnit klávesu ←' })).toBeVisible();
  },
};

/** These rules have fewer moves and no ghost, and this game has no sound. */
export const FewerSettings: Story = { ...Open, args: { rules: 'simple', volume: false } };
