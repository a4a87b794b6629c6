import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { cellColour, eventually, underTest } from '../../testing/story-checks.ts';
import { inGame, partArgTypes, type PartArgs } from '../../testing/story-game.tsx';
import { Board } from './Board.tsx';
import { TouchPad } from './TouchPad.tsx';

type Args = PartArgs<typeof TouchPad>;
type Story = StoryObj<Args>;

const meta: Meta<Args> = {
  title: 'Parts/TouchPad',
  component: TouchPad,
  tags: ['autodocs'],
  parameters: { parent: 'TetrisProvider', layout: 'centered' },
  argTypes: partArgTypes,
  decorators: [inGame(400)],
  render: (props) => (
    <>
      <Board style={{ width: 180, margin: '0 auto 16px' }} />
      <TouchPad {...props} />
    </>
  ),
};
export default meta;

export const Default: Story = {
  play: underTest(async ({ canvas, canvasElement, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Vlevo' }));
    // The T has left the column on its right.
    await eventually(() => {
      expect(cellColour(canvasElement, 5, 6)[2]).toBeLessThan(50);
      expect(cellColour(canvasElement, 2, 6)[2]).toBeGreaterThan(200);
    });
  }),
};

/** The pad shows the moves that the rules have. */
export const Modern: Story = {
  args: { rules: 'modern' },
  play: underTest(({ canvas }) => expect(canvas.getByRole('button', { name: 'Odložit' })).toBeVisible()),
};

export const Compact: Story = {
  args: { variant: 'compact' },
  play: underTest(({ canvas }) => expect(canvas.getAllByRole('button')).toHaveLength(4)),
};
