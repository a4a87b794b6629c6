import type { Meta, StoryObj } from '@storybook/react-vite';
import { Puzzle } from 'kostky/training';
import { expect, fn } from 'storybook/test';
import 'kostky/training.css';
import { underTest } from '../../../testing/story-checks.ts';
import { trainerArgTypes } from '../trainer/testing/story-controls.ts';

type Story = StoryObj<typeof Puzzle>;

const meta: Meta<typeof Puzzle> = {
  title: 'Training/Puzzle',
  component: Puzzle,
  tags: ['autodocs'],
  parameters: { layout: 'fullscreen' },
  args: { onSolved: fn(), storageKey: 'kostky-stories' },
  argTypes: trainerArgTypes,
};
export default meta;

/** With no `puzzle` it offers the shipped sets. */
export const Sets: Story = { argTypes: { puzzle: { control: false } } };

/** The O has to go first, so hold the I. */
export const YourOwn: Story = {
  args: {
    puzzle: {
      name: 'Poklička',
      board: 'GGGG..GGGG\nGGGG..GGGG\nGGGGGG....',
      queue: 'IO',
      goal: { type: 'lines', lines: 3 },
    },
  },
  play: underTest(async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await userEvent.keyboard('c {ArrowRight}{ArrowRight}{ArrowRight} ');
    await expect(args.onSolved).toHaveBeenCalledWith({ assisted: false });
  }),
};

/** Cover the marked cells, each with the piece of its colour. */
export const BuildAShape: Story = {
  args: {
    locale: 'en',
    theme: 'light',
    puzzle: {
      name: 'PCO',
      queue: 'JOLZTS',
      goal: { type: 'shape', shape: 'LLL.....SS\nLOO....SST\nJOO...ZZTT\nJJJ....ZZT' },
    },
  },
};

/** In the column of an article. */
export const Narrow: Story = {
  args: {
    style: { maxWidth: 360, height: 560 },
    puzzle: { board: 'GGGG......\nGGG...GGGG\nGGGG.GGGGG', queue: 'T', goal: { type: 'spin', lines: 2 } },
  },
};
