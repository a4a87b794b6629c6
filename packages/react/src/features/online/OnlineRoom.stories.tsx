import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { SettingsPanel, Sound } from 'kostky';
import { OnlineRoom } from 'kostky/online';
import 'kostky/online.css';
import { eventually } from '../../testing/story-checks.ts';
import { word } from '../../testing/story-play.ts';
import { beginAsStranger, STAND_IN, WithRooms } from './testing/WithRooms.tsx';

type Story = StoryObj<typeof OnlineRoom>;

/** While `server` is `https://example.org`, the rooms run in this page. Name your own server to play over the network. */
const meta: Meta<typeof OnlineRoom> = {
  title: 'Versus/OnlineRoom',
  component: OnlineRoom,
  tags: ['autodocs'],
  parameters: { layout: 'fullscreen' },
  decorators: [
    (Story) => (
      <WithRooms>
        <Story />
      </WithRooms>
    ),
  ],
  beforeEach: beginAsStranger,
  args: { server: STAND_IN, onRoundOver: fn() },
  argTypes: {
    locale: { control: 'inline-radio', options: ['cs', 'en'] },
    theme: { control: 'inline-radio', options: ['dark', 'light', 'auto'] },
  },
};
export default meta;

/** Make a room, add bots and play. */
export const Entrance: Story = {
  render: (args) => (
    <OnlineRoom {...args}>
      <Sound />
      <SettingsPanel />
    </OnlineRoom>
  ),
};

const fillWithBots: NonNullable<Story['play']> = async ({ canvas, userEvent }) => {
  await userEvent.click(canvas.getByRole('button', { name: word('room.present') }));
  const addBot = await canvas.findByRole('button', { name: word('room.addBot') }, { timeout: 10_000 });
  for (let count = 0; count < 6; count++) await userEvent.click(addBot);
  await eventually(() => expect(canvas.getByText(word('room.players', { count: 6 }))).toBeVisible());
};

/** What the host shows before a round. `inviteUrl` is the page that the QR code leads to. */
export const Lobby: Story = {
  args: { theme: 'light', locale: 'en', inviteUrl: 'https://example.org/play/' },
  play: fillWithBots,
};

/** The big screen in a battle. Click a board to see it large. */
export const Battle: Story = {
  tags: ['moves-on'],
  args: { locale: 'en', inviteUrl: 'https://example.org/play/' },
  async play(context) {
    const { canvas, userEvent } = context;
    await fillWithBots(context);
    await userEvent.click(canvas.getByRole('button', { name: word('room.start') }));
    await eventually(() => expect(canvas.getByText(word('room.outOf', { total: 6 }))).toBeVisible());
  },
};
