import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { expectStatus, underTest } from '../../testing/story-checks.ts';
import { partArgTypes } from '../../testing/story-game.tsx';
import { MID_GAME } from '../../testing/story-setups.ts';
import { Board } from './Board.tsx';
import { Overlay } from './Overlay.tsx';
import { TetrisProvider } from './TetrisProvider.tsx';
import { TetrisRoot } from './TetrisRoot.tsx';

const meta = {
  title: 'Parts/TetrisRoot',
  component: TetrisRoot,
  tags: ['autodocs'],
  parameters: { layout: 'centered' },
  argTypes: { className: partArgTypes.className, style: partArgTypes.style },
  render: (props) => (
    <TetrisProvider seed={1} setup={MID_GAME}>
      <TetrisRoot {...props}>
        <Board>
          <Overlay />
        </Board>
      </TetrisRoot>
    </TetrisProvider>
  ),
} satisfies Meta<typeof TetrisRoot>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

/** The root is the one stop for Tab, and hears the keys while the focus is inside it. */
export const ByKeyboard: Story = {
  args: { 'aria-label': 'Padající kostky' },
  play: underTest(async ({ canvas, canvasElement, userEvent }) => {
    await userEvent.tab();
    await expect(canvas.getByRole('application', { name: 'Padající kostky' })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expectStatus(canvasElement, 'playing');
  }),
};
