import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { cellColour, eventually, expectLightBoard, underTest } from '../../testing/story-checks.ts';
import { inGame, partArgTypes, type PartArgs } from '../../testing/story-game.tsx';

import { Board } from './Board.tsx';

type Args = PartArgs<typeof Board>;
type Story = StoryObj<Args>;

const meta: Meta<Args> = {
  title: 'Parts/Board',
  component: Board,
  tags: ['autodocs'],
  parameters: { parent: 'TetrisProvider', layout: 'centered' },
  argTypes: partArgTypes,
  decorators: [inGame(270)],
};
export default meta;

/** Click the board and use the arrow keys, or drag and tap on a touch screen. */
export const Default: Story = {
  play: underTest(({ canvasElement }) =>
    eventually(async () => {
      // The middle of the purple T, and an empty cell.
      expect(cellColour(canvasElement, 4, 6)[2]).toBeGreaterThan(200);
      expect(cellColour(canvasElement, 0, 0)[2]).toBeLessThan(50);
    }),
  ),
};

export const Patterns: Story = { args: { patterns: true } };

export const WithoutGhost: Story = { args: { ghost: false } };

export const Light: Story = {
  args: { theme: 'light' },
  play: underTest(({ canvasElement }) => expectLightBoard(canvasElement)),
};

/** Give it a width and it keeps its proportions. */
export const Small: Story = {
  args: { style: { width: 140, margin: 'auto' } },
  play: underTest(async ({ canvas }) => {
    const { clientWidth, clientHeight } = canvas.getByRole('img');
    await expect([clientWidth, clientHeight]).toEqual([140, 280]);
  }),
};
