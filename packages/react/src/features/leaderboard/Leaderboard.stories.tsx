import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { expect } from 'storybook/test';
import { addonArgs, addonArgTypes, inTetris, type AddonArgs } from '../../testing/story-addon.tsx';
import { eventually } from '../../testing/story-checks.ts';
import { playToTheEnd, word } from '../../testing/story-play.ts';
import { useWaitingResults } from './use-waiting-results.ts';
import './leaderboard.css';
import { Leaderboard } from './Leaderboard.tsx';
import { standInForServer, STORY_SERVER } from './testing/story-server.ts';

type Args = AddonArgs<typeof Leaderboard>;
type Story = StoryObj<Args>;

/** The stories talk to a stand-in inside the page. Give `server` the address of a running `kostky-server` to try a real one. */
const meta: Meta<Args> = {
  title: 'Leaderboard/Leaderboard',
  component: Leaderboard,
  tags: ['autodocs'],
  parameters: { parent: 'Tetris' },
  decorators: [inTetris],
  args: { ...addonArgs, server: STORY_SERVER, board: 'classic' },
  argTypes: {
    ...addonArgTypes,
    // The board's rules outrank the game's.
    rules: { table: { disable: true } },
    board: { control: 'inline-radio', options: ['classic', 'sprint', 'ultra'] },
  },
  beforeEach({ parameters }) {
    for (const key of Object.keys(localStorage))
      if (key.includes('story-server')) localStorage.removeItem(key);
    return standInForServer(!!parameters.isDown);
  },
};
export default meta;

/** Finish a game and give a name to be ranked. A stand-in in this page answers for the server. */
export const Ready: Story = {
  play: ({ canvas }) =>
    eventually(() => expect(canvas.getAllByText(word('leaderboard.counts'))[0]).toBeVisible()),
};

/** The story plays a quick game and signs it. A stand-in in this page answers for the server. */
export const Ranked: Story = {
  async play(context) {
    const { canvas, canvasElement, userEvent } = context;
    await Ready.play!(context);
    await playToTheEnd(context);
    await userEvent.type(await canvas.findByLabelText(word('leaderboard.name')), 'Hráč{Enter}');
    await eventually(() => expect(canvasElement).toHaveTextContent(/1\.\smísto|Rank 1\s/));
  },
};

/** With no server the game says so, and can still be played. */
export const ServerDown: Story = {
  tags: ['!autodocs'],
  parameters: { isDown: true },
  play: ({ canvas }) =>
    eventually(() => expect(canvas.getAllByText(word('leaderboard.down'))[0]).toBeVisible()),
};

function WaitingCount({ server }: { server: string }): ReactElement {
  const waiting = useWaitingResults(server).filter(({ status }) => status !== 'sent');
  return <span className="kostky-note">{`Neodeslané výsledky: ${waiting.length}`}</span>;
}

/** `useWaitingResults` lists the results that are not on a board yet, for a menu. */
export const WaitingResults: Story = {
  tags: ['!autodocs'],
  render: (args) => (
    <>
      <Leaderboard {...args} />
      <WaitingCount server={STORY_SERVER} />
    </>
  ),
  play: ({ canvasElement }) =>
    eventually(() => expect(canvasElement).toHaveTextContent('Neodeslané výsledky: 0')),
};
