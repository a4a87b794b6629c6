import type { Meta, StoryObj } from '@storybook/react-vite';
import { Hint, Narration, SettingsPanel, Sound } from 'kostky';
import { Versus } from 'kostky/versus';
import { expect, fn } from 'storybook/test';
import 'kostky/versus.css';
import { eventually, underTest } from '../../../testing/story-checks.ts';

type Story = StoryObj<typeof Versus>;

const meta: Meta<typeof Versus> = {
  title: 'Versus/Versus',
  component: Versus,
  tags: ['autodocs'],
  parameters: { layout: 'fullscreen' },
  args: { onMatchOver: fn() },
  argTypes: {
    opponent: { control: 'inline-radio', options: ['bot', 'local'] },
    strength: { control: { type: 'range', min: 1, max: 10 } },
  },
};
export default meta;

/** Clear several rows at once to send garbage to the bot. */
export const AgainstTheBot: Story = { args: { strength: 3 } };

/** Two players share one keyboard. */
export const TwoPlayers: Story = { args: { opponent: 'local', theme: 'light', locale: 'en' } };

/** Add-ons are children, as in `<Tetris>`. */
export const WithAddOns: Story = {
  render: (args) => (
    <Versus {...args}>
      <Sound />
      <SettingsPanel />
      <Hint />
      <Narration />
    </Versus>
  ),
};

/** The first player's piece stands over a well four rows deep: Space sends the attack. */
export const Attack: Story = {
  args: {
    opponent: 'local',
    countdownMs: 0,
    setup: {
      board: 'G.........\n' + 'GGGGGGGGG.\n'.repeat(4),
      active: { type: 'I', rotation: 1, x: 7, y: 0 },
    },
  },
  play: underTest(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await userEvent.keyboard(' ');
    await eventually(() => expect(canvas.getAllByRole('meter')[1]).toHaveAttribute('aria-valuenow', '4'));
  }),
};

/** In a narrow parent the player's board is large and the bot's small. */
export const Narrow: Story = { args: { style: { maxWidth: 360, height: 560 } } };
