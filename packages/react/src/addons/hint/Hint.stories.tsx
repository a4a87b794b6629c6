import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { cellColour, eventually } from '../../testing/story-checks.ts';
import { MID_GAME } from '../../testing/story-setups.ts';
import { addonArgs, addonArgTypes, inTetris, type AddonArgs } from '../testing/story-addon.tsx';
import { Hint } from './Hint.tsx';

type Args = AddonArgs<typeof Hint>;
type Story = StoryObj<Args>;

const meta: Meta<Args> = {
  title: 'Add-ons/Hint',
  component: Hint,
  tags: ['autodocs'],
  decorators: [inTetris],
  argTypes: addonArgTypes,
  args: { ...addonArgs, keys: ['h'] },
};
export default meta;

const turnOn: Story['play'] = async ({ canvas, userEvent }) => {
  await userEvent.click(canvas.getByRole('button', { name: 'Nápověda', pressed: false }));
  await expect(canvas.getByRole('button', { name: 'Nápověda', pressed: true })).toBeVisible();
};

export const BestPlace: Story = {
  args: { rules: 'classic' },
  parameters: { game: { setup: MID_GAME, gravity: false, autoStart: true } },
  play: turnOn,
};

/** The place is for the piece that hold brings out. */
export const HoldFirst: Story = {
  parameters: {
    game: { setup: { board: 'GGGGGGGGG.\n'.repeat(4), queue: 'SI' }, gravity: false, autoStart: true },
  },
  async play(context) {
    await turnOn(context);
    await eventually(() => expect(cellColour(context.canvasElement, 9, 19)).not.toEqual([0, 0, 0]));
  },
};
