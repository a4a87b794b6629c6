import type { Meta, StoryObj } from '@storybook/react-vite';
import { PerfectClearDrill } from 'kostky/training';
import 'kostky/training.css';
import { trainerArgTypes } from '../trainer/testing/story-controls.ts';

type Story = StoryObj<typeof PerfectClearDrill>;

const meta: Meta<typeof PerfectClearDrill> = {
  title: 'Training/PerfectClearDrill',
  component: PerfectClearDrill,
  tags: ['autodocs'],
  parameters: { layout: 'fullscreen' },
  args: { pieces: 4, storageKey: 'kostky-stories' },
  argTypes: {
    ...trainerArgTypes,
    pieces: { control: { type: 'range', min: 3, max: 7 } },
    seed: { control: 'text' },
  },
};
export default meta;

/** Empty the board with the pieces that you are given. */
export const FourPieces: Story = {};

/** With a seed, everyone gets the same positions. */
export const SevenPieces: Story = { args: { pieces: 7, seed: 'club night', locale: 'en', theme: 'light' } };
