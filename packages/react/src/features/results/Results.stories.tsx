import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { addonArgs, addonArgTypes, inTetris, type AddonArgs } from '../../testing/story-addon.tsx';
import { eventually, underTest } from '../../testing/story-checks.ts';
import { Results } from './Results.tsx';

type Story = StoryObj<AddonArgs<typeof Results>>;

const meta: Meta<AddonArgs<typeof Results>> = {
  title: 'Add-ons/Results',
  component: Results,
  tags: ['autodocs'],
  decorators: [inTetris],
  args: addonArgs,
  argTypes: { ...addonArgTypes, children: { control: false } },
  parameters: {
    parent: 'Tetris',
    game: {
      layout: 'arena',
      goal: { lines: 4 },
      setup: { board: 'GGG....GGG\n'.repeat(4), queue: 'IIII' },
    },
    scene: ['start', 'dropToTheEnd'],
  },
  play: underTest(async ({ canvasElement }) => {
    await eventually(() => expect(canvasElement).toHaveTextContent(/Po jednom\s*4×/));
  }),
};
export default meta;

export const Finished: Story = {};

/** A function as the child makes your own text and buttons from the result. */
export const OwnContent: Story = {
  args: {
    children: ({ score }) => (
      <a className="kostky-button" href={`mailto:?subject=${score}`}>
        Pochlubit se
      </a>
    ),
  },
};
