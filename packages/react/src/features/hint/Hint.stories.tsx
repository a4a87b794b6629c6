import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { addonArgs, addonArgTypes, inTetris, type AddonArgs } from '../../testing/story-addon.tsx';
import { cellColour, eventually, underTest } from '../../testing/story-checks.ts';
import { MID_GAME } from '../../testing/story-setups.ts';
import { Hint } from './Hint.tsx';

type Args = AddonArgs<typeof Hint>;
type Story = StoryObj<Args>;

const meta: Meta<Args> = {
  title: 'Add-ons/Hint',
  component: Hint,
  tags: ['autodocs'],
  decorators: [inTetris],
  parameters: { parent: 'Tetris', scene: ['start', /Nápověda|Hint/] },
  argTypes: addonArgTypes,
  args: { ...addonArgs, keys: ['h'] },
};
export default meta;

const isOn: NonNullable<Story['play']> = ({ canvas }) =>
  eventually(() => expect(canvas.getByRole('button', { name: 'Nápověda', pressed: true })).toBeVisible());

/** Marks where the bot would put the piece. H turns it on and off. */
export const BestPlace: Story = {
  args: { rules: 'classic' },
  parameters: { game: { setup: MID_GAME, gravity: false } },
  play: underTest(isOn),
};

/** The place is for the piece that hold brings out. */
export const HoldFirst: Story = {
  parameters: {
    game: { setup: { board: 'GGGGGGGGG.\n'.repeat(4), queue: 'SI' }, gravity: false },
  },
  play: underTest(async (context) => {
    await isOn(context);
    await eventually(() => expect(cellColour(context.canvasElement, 9, 19)).not.toEqual([0, 0, 0]));
  }),
};
