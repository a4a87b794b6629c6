import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentType } from 'react';
import { expect } from 'storybook/test';
import { eventually, underTest } from '../../testing/story-checks.ts';
import { RecipePage } from '../RecipePage.tsx';

const meta = {
  title: 'Hooks',
  component: RecipePage,
  parameters: { layout: 'fullscreen', controls: { disable: true } },
} satisfies Meta<typeof RecipePage>;
export default meta;

type Story = StoryObj<typeof meta>;

const EXAMPLES = import.meta.glob<ComponentType>(
  ['./*.tsx', '!./*.stories.tsx'],
  { eager: true, import: 'default' },
);
const CODE = import.meta.glob<string>(
  ['./*.tsx', '!./*.stories.tsx'],
  { eager: true, import: 'default', query: '?raw' },
);

function page(
  title: string,
  file: string,
  lead: string,
): Story['args'] {
  const Example = EXAMPLES[`./${file}`]!;
  return {
    title,
    lead,
    files: { [file]: CODE[`./${file}`]! },
    children: <Example />,
  };
}

/** Presses a button and then some keys, and waits for a text. */
const shows = (
  text: RegExp,
  button: string,
  keys = '',
): Story['play'] =>
  underTest(async ({ canvas, userEvent }) => {
    await userEvent.click(
      canvas.getByRole('button', { name: button }),
    );
    if (keys) await userEvent.keyboard(keys);
    await eventually(() =>
      expect(canvas.getByRole('application')).toHaveTextContent(text),
    );
  });

export const UseTetrisState: Story = {
  name: 'useTetrisState',
  args: page(
    'useTetrisState',
    'Tally.tsx',
    'Reads from the game, and renders again only when what you select has changed. Like every hook, it works anywhere inside Tetris or TetrisProvider.',
  ),
  play: underTest(shows(/Pieces laid: 2/, 'Start', '  ')),
};

export const UseTetrisTime: Story = {
  name: 'useTetrisTime',
  args: page(
    'useTetrisTime',
    'Stopwatch.tsx',
    'Gives the milliseconds played, rounded down to your step. It renders once a step, and not at all in a pause.',
  ),
  play: underTest(shows(/\.[1-9] seconds/, 'Start')),
};

export const UseTetrisControls: Story = {
  name: 'useTetrisControls',
  args: page(
    'useTetrisControls',
    'DropButton.tsx',
    'Gives the functions that drive the game: start, pause, resume, restart, dispatch, press, release, getState, getReplay and focus.',
  ),
  play: underTest(shows(/Score: [1-9]\d/, 'Drop a piece')),
};

export const UseTetrisEvent: Story = {
  name: 'useTetrisEvent',
  args: page(
    'useTetrisEvent',
    'LastDrop.tsx',
    'Calls you for each event of one type, such as lock, clear or gameOver. Start, and press Space.',
  ),
  play: underTest(shows(/Last drop: [1-9]\d rows/, 'Start', ' ')),
};

export const UseTetrisPreferences: Story = {
  name: 'useTetrisPreferences',
  args: page(
    'useTetrisPreferences',
    'ThemeSwitch.tsx',
    'Reads and changes how the player likes the game. The player’s changes outrank your props, and Saves keeps them.',
  ),
  play: underTest(shows(/Switch to dark/, 'Switch to light')),
};

export const UseTetrisMessages: Story = {
  name: 'useTetrisMessages',
  args: page(
    'useTetrisMessages',
    'Laid.tsx',
    'Gives words and formats in the game’s language, with plural forms. A name of your own has a dot in it.',
  ),
  play: underTest(shows(/2 dílky/, 'Start', '  ')),
};

export const UseTetrisAddon: Story = {
  name: 'useTetrisAddon',
  args: page(
    'useTetrisAddon',
    'Motto.tsx',
    'Gives the seams on which every add-on is built: it can hear events, claim a key, paint on the board or, as here, add to the overlay.',
  ),
  play: underTest(shows(/Keep the stack flat/, 'Start', 'p')),
};

export const UseTetrisBests: Story = {
  name: 'useTetrisBests',
  args: page(
    'useTetrisBests',
    'Trophy.tsx',
    'Gives the player’s best game of each rule set, mode and goal, from the Records of the same game. Start, and drop three pieces.',
  ),
  play: underTest(shows(/To beat: [1-9]/, 'Start', '   ')),
};
