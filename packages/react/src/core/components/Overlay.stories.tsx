import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, underTest } from '../../testing/story-checks.ts';
import { choice } from '../../testing/story-controls.ts';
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
  parameters: { parent: 'TetrisProvider', layout: 'centered' },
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

/** The `compact` variant gives a lost game another title. */
export const Over: Story = {
  argTypes: { variant: choice('full', 'compact') },
  parameters: { game: { setup: LAST_PIECE }, scene: ['start', 'dropToTheEnd'] },
  play: underTest(showsTitle('Konec')),
};

export const Compact: Story = {
  ...Over,
  args: { variant: 'compact' },
  play: underTest(showsTitle('KONEC HRY!')),
};

const sameInEachVariant: Story = { argTypes: { variant: { control: false } } };

export const Ready: Story = {
  ...sameInEachVariant,
  parameters: { scene: [] },
  play: underTest(showsTitle('Připraveno')),
};

export const Paused: Story = {
  ...sameInEachVariant,
  parameters: { scene: ['start', 'pause'] },
  play: underTest(showsTitle('Pauza')),
};

export const GoalReached: Story = {
  ...sameInEachVariant,
  parameters: { game: { setup: FOUR_ROWS_READY, goal: { lines: 4 } }, scene: ['start', 'dropToTheEnd'] },
  play: underTest(showsTitle('Hotovo!')),
};
