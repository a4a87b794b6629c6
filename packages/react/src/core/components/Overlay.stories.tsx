import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, underTest } from '../../testing/story-checks.ts';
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
  decorators: [inGame(270)],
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

export const Ready: Story = { parameters: { scene: [] }, play: underTest(showsTitle('Připraveno')) };

export const Paused: Story = {
  parameters: { scene: ['start', 'pause'] },
  play: underTest(showsTitle('Pauza')),
};

export const Over: Story = {
  parameters: { game: { setup: LAST_PIECE }, scene: ['start', 'dropToTheEnd'] },
  play: underTest(showsTitle('Konec')),
};

export const GoalReached: Story = {
  parameters: { game: { setup: FOUR_ROWS_READY, goal: { lines: 4 } }, scene: ['start', 'dropToTheEnd'] },
  play: underTest(showsTitle('Hotovo!')),
};

export const Compact: Story = {
  args: { variant: 'compact' },
  parameters: Over.parameters,
  play: underTest(showsTitle('KONEC HRY!')),
};
