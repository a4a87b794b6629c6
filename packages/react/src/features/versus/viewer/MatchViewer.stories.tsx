import type { Meta, StoryObj } from '@storybook/react-vite';
import { MatchViewer } from 'kostky/versus';
import { expect } from 'storybook/test';
import 'kostky/versus.css';
import { underTest } from '../../../testing/story-checks.ts';
import { botMatch } from '../testing/matches.ts';

type Story = StoryObj<typeof MatchViewer>;

const { record } = botMatch();

const meta: Meta<typeof MatchViewer> = {
  title: 'Versus/MatchViewer',
  component: MatchViewer,
  tags: ['autodocs'],
  parameters: { layout: 'fullscreen' },
  args: { record },
  // These name a match that a real server has stored.
  argTypes: { server: { control: false }, match: { control: false } },
};
export default meta;

/** Plays the record of a match, round by round. */
export const TwoBots: Story = { args: { autoPlay: true, names: ['Silný robot', 'Slabý robot'] } };

/** A record that has lost its end is refused, with the reason. */
export const CutOff: Story = {
  args: { record: record.slice(0, 300) },
  play: underTest(({ canvas }) => expect(canvas.getByRole('alert')).toHaveTextContent('chybí konec')),
};
