import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually } from '../../testing/story-checks.ts';
import { inGame, partArgTypes, type PartArgs } from '../../testing/story-game.tsx';
import { FOUR_ROWS_READY, LAST_PIECE } from '../../testing/story-setups.ts';
import { Board } from './Board.tsx';
import { Overlay } from './Overlay.tsx';

type Args = PartArgs<typeof Overlay>;
type Story = StoryObj<Args>;

const meta: Meta<Args> = {
  title: 'Parts/Overlay',
  component: Overlay,
  tags: ['autodocs'],
  parameters: { layout: 'centered' },
  argTypes: partArgTypes,
  decorators: [inGame()],
  render: (props) => (
    <Board>
      <Overlay {...props} />
    </Board>
  ),
};
export default meta;

const showsTitle =
  (title: string): Story['play'] =>
  ({ canvas }) =>
    eventually(() => expect(canvas.getByText(title, { selector: '.kostky-overlay *' })).toBeVisible());

export const Ready: Story = { args: { actions: [] }, play: showsTitle('Připraveno') };

export const Paused: Story = { args: { actions: ['start', 'pause'] }, play: showsTitle('Pauza') };

export const Over: Story = {
  args: { setup: LAST_PIECE, actions: ['start', 'hardDrop'] },
  play: showsTitle('Konec'),
};

export const GoalReached: Story = {
  args: { mode: 'marathon', setup: { ...FOUR_ROWS_READY, lines: 146 }, actions: ['start', 'hardDrop'] },
  play: showsTitle('Hotovo!'),
};

export const Compact: Story = { args: { ...Over.args, variant: 'compact' }, play: showsTitle('KONEC HRY!') };
