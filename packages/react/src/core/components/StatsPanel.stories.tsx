import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { expectFigure, underTest } from '../../testing/story-checks.ts';
import { inGame, partArgTypes, type PartArgs } from '../../testing/story-game.tsx';
import { FOUR_ROWS_READY } from '../../testing/story-setups.ts';
import { StatsPanel } from './StatsPanel.tsx';

type Args = PartArgs<typeof StatsPanel>;
type Story = StoryObj<Args>;

const meta: Meta<Args> = {
  title: 'Parts/StatsPanel',
  component: StatsPanel,
  tags: ['autodocs'],
  parameters: {
    parent: 'TetrisProvider',
    layout: 'centered',
    game: { setup: FOUR_ROWS_READY },
    scene: ['start', 'hardDrop'],
  },
  argTypes: partArgTypes,
  decorators: [inGame()],
};
export default meta;

export const Default: Story = {
  play: underTest(async ({ canvasElement }) => {
    // 800 for the four rows, and 2 for each of the 12 rows of the drop.
    await expectFigure(canvasElement, 'score', '824');
    await expectFigure(canvasElement, 'lines', '4');
  }),
};

/** A race shows the time first, then the pace and what is left. */
export const Sprint: Story = {
  args: { mode: 'sprint' },
  play: underTest(({ canvasElement }) => expectFigure(canvasElement, 'linesLeft', '36')),
};

export const Compact: Story = {
  args: { variant: 'compact' },
  play: underTest(({ canvasElement }) => expect(canvasElement).toHaveTextContent('Úroveň: 1')),
};
