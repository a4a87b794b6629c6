import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import 'kostky/training.css';
import { underTest } from '../../../testing/story-checks.ts';
import { addonArgs, addonArgTypes, inTetris, type AddonArgs } from '../../../testing/story-addon.tsx';
import { Finesse } from './Finesse.tsx';

type Args = AddonArgs<typeof Finesse>;

const meta: Meta<Args> = {
  title: 'Training/Finesse',
  component: Finesse,
  tags: ['autodocs'],
  parameters: { parent: 'Tetris' },
  decorators: [inTetris],
  argTypes: addonArgTypes,
  args: { ...addonArgs, drill: false, halfTurn: true },
};
export default meta;

/** Counts the presses that a piece did not need. Start, go left and back, and drop. */
export const InAGame: StoryObj<Args> = {
  parameters: { game: { gravity: false } },
  play: underTest(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await userEvent.keyboard('{ArrowLeft}{ArrowRight} ');
    await expect(canvas.getByText('Chyby finesy').nextSibling).toHaveTextContent('2');
  }),
};

/** Take each piece to the marked place in as few presses as you can. */
export const Drill: StoryObj<Args> = {
  args: { drill: true },
  parameters: { game: { layout: 'arena' } },
  play: underTest(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await userEvent.keyboard('{ArrowLeft}{ArrowRight} ');
    await expect(canvas.getByText(/^Vedle|navíc/)).toBeVisible();
  }),
};
