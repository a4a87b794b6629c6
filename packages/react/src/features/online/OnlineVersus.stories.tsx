import type { Meta, StoryObj } from '@storybook/react-vite';
import { SettingsPanel, Sound } from 'kostky';
import { OnlineVersus } from 'kostky/online';
import { expect, fn, within } from 'storybook/test';
import 'kostky/online.css';
import { eventually } from '../../testing/story-checks.ts';
import { word } from '../../testing/story-play.ts';
import { beginAsStranger, STAND_IN, WithRooms } from './testing/WithRooms.tsx';

type Story = StoryObj<typeof OnlineVersus>;

/** While `server` is `https://example.org`, the rooms run in this page. Name your own server to play over the network. */
const meta: Meta<typeof OnlineVersus> = {
  title: 'Versus/OnlineVersus',
  component: OnlineVersus,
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
  args: { server: STAND_IN, onMatchOver: fn() },
  argTypes: {
    locale: { control: 'inline-radio', options: ['cs', 'en'] },
    theme: { control: 'inline-radio', options: ['dark', 'light', 'auto'] },
  },
};
export default meta;

/** The rooms run in this page, so nobody else will come. Both Sides shows a match. */
export const Lobby: Story = {
  render: (args) => (
    <OnlineVersus {...args}>
      <Sound />
      <SettingsPanel />
    </OnlineVersus>
  ),
};

/** A friend joins by the link, which `inviteUrl` begins. */
export const Invitation: Story = {
  args: { theme: 'light', locale: 'en', inviteUrl: 'https://example.org/play/' },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: word('online.invite') }));
    await eventually(() => expect(canvas.getByText(/example\.org\/play\/\?room=\w{6}$/)).toBeVisible());
  },
};

/** Two pages in one room. Click either to play there. */
export const BothSides: Story = {
  tags: ['moves-on'],
  render: (args) => (
    <div style={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 8 }}>
      <OnlineVersus {...args} id="left" name="Vlevo" style={{ height: 560 }} />
      <OnlineVersus {...args} id="right" name="Vpravo" style={{ height: 560 }} />
    </div>
  ),
  async play({ canvas, userEvent }) {
    for (const button of canvas.getAllByRole('button', { name: word('online.quick') }))
      await userEvent.click(button);
    const left = within(canvas.getAllByRole('application')[0]!);
    await eventually(() => expect(left.getByRole('group', { name: 'Vpravo' })).toBeVisible());
  },
};
