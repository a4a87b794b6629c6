import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually } from '../../../testing/story-checks.ts';
import { range } from '../../../testing/story-controls.ts';
import '../../../leaderboard.css';
import { standInForContest } from '../testing/story-contest.ts';
import { STORY_SERVER } from '../testing/story-server.ts';
import { Ranking } from './Ranking.tsx';

type Story = StoryObj<typeof Ranking>;

/** The stories follow a made-up contest inside the page. Give `server` the address of a running `kostky-server` to try a real one. */
const meta: Meta<typeof Ranking> = {
  title: 'Leaderboard/Ranking',
  component: Ranking,
  tags: ['autodocs'],
  args: { server: STORY_SERVER },
  argTypes: { limit: range(1, 100) },
  beforeEach: standInForContest,
  play: ({ canvasElement }) => eventually(() => expect(canvasElement).toHaveTextContent('Žofie')),
};
export default meta;

/** On a site's front page. A row lights up when its player does better. */
export const OnAPage: Story = { args: { limit: 5 } };

/** At a stand: it fills the window, and a QR code leads to the game. */
export const BigScreen: Story = {
  tags: ['!autodocs'],
  args: { view: 'screen', title: 'Hrajte o kávu', joinUrl: 'https://example.org/hra' },
};

/** The ratings from quick matches. */
export const Ladder: Story = { args: { ladder: true, limit: 5 } };
