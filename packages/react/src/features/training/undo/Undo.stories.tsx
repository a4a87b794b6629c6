import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import 'kostky/training.css';
import { underTest } from '../../../testing/story-checks.ts';
import { addonArgs, addonArgTypes, inTetris, type AddonArgs } from '../../../testing/story-addon.tsx';
import { Undo } from './Undo.tsx';

type Args = AddonArgs<typeof Undo>;

const meta: Meta<Args> = {
  title: 'Training/Undo',
  component: Undo,
  tags: ['autodocs'],
  parameters: { parent: 'Tetris' },
  decorators: [inTetris],
  argTypes: addonArgTypes,
  args: { ...addonArgs, keys: ['u'], redoKeys: ['i'] },
};
export default meta;

/** Start and drop a few pieces. U takes one back, and I puts it down again. */
export const TakeBack: StoryObj<Args> = {
  parameters: { game: { layout: 'arena', gravity: false } },
  play: underTest(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await userEvent.keyboard('  u');
    await expect(canvas.getByRole('button', { name: 'Vpřed' })).not.toHaveAttribute('aria-disabled');
  }),
};
