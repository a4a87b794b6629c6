import type { Meta, StoryContext, StoryObj } from '@storybook/react-vite';
import type { ComponentType, ReactElement } from 'react';
import { expect } from 'storybook/test';
import { eventually, underTest } from '../../testing/story-checks.ts';
import { choice, gameArgTypes, range } from '../../testing/story-controls.ts';
import { ExamplePage, type Example } from '../ExamplePage.tsx';
import Laid from './Laid.tsx';
import laidCode from './Laid.tsx?raw';
import LastEvent from './LastEvent.tsx';
import lastEventCode from './LastEvent.tsx?raw';
import Motto from './Motto.tsx';
import mottoCode from './Motto.tsx?raw';
import MoveButton from './MoveButton.tsx';
import moveButtonCode from './MoveButton.tsx?raw';
import Stopwatch from './Stopwatch.tsx';
import stopwatchCode from './Stopwatch.tsx?raw';
import Tally from './Tally.tsx';
import tallyCode from './Tally.tsx?raw';
import ThemeSwitch from './ThemeSwitch.tsx';
import themeSwitchCode from './ThemeSwitch.tsx?raw';
import Trophy from './Trophy.tsx';
import trophyCode from './Trophy.tsx?raw';

const meta: Meta = { title: 'Hooks', parameters: { layout: 'fullscreen' } };
export default meta;

const page = <Props extends object>(Game: ComponentType<Props>, example: Example) =>
  function HookPage(props: Props): ReactElement {
    return (
      <ExamplePage {...example}>
        <Game {...props} />
      </ExamplePage>
    );
  };

/** Presses a button and then some keys, and waits for a text. */
const shows =
  (text: RegExp, button: string, keys = '') =>
  async ({ canvas, userEvent }: Pick<StoryContext, 'canvas' | 'userEvent'>): Promise<void> => {
    await userEvent.click(canvas.getByRole('button', { name: button }));
    if (keys) await userEvent.keyboard(keys);
    await eventually(() => expect(canvas.getByRole('application')).toHaveTextContent(text));
  };

export const UseTetrisState: StoryObj<typeof Tally> = {
  name: 'useTetrisState',
  render: page(Tally, {
    title: 'useTetrisState',
    lead: 'Reads from the game, and renders again only when what you select has changed. Like every hook, it works anywhere inside Tetris or TetrisProvider.',
    file: 'Tally.tsx',
    code: tallyCode,
  }),
  args: { figure: 'pieces' },
  argTypes: { figure: choice('pieces', 'lines', 'score') },
  play: underTest(shows(/Your pieces: 2/, 'Start', '  ')),
};

export const UseTetrisTime: StoryObj<typeof Stopwatch> = {
  name: 'useTetrisTime',
  render: page(Stopwatch, {
    title: 'useTetrisTime',
    lead: 'Gives the milliseconds played, rounded down to your step. It renders once a step, and not at all in a pause.',
    file: 'Stopwatch.tsx',
    code: stopwatchCode,
  }),
  args: { stepMs: 100 },
  argTypes: { stepMs: range(100, 2000, 100) },
  play: underTest(shows(/\.[1-9] seconds/, 'Start')),
};

export const UseTetrisControls: StoryObj<typeof MoveButton> = {
  name: 'useTetrisControls',
  render: page(MoveButton, {
    title: 'useTetrisControls',
    lead: 'Gives the functions that drive the game: start, pause, resume, restart, dispatch, press, release, getState, getReplay and focus.',
    file: 'MoveButton.tsx',
    code: moveButtonCode,
  }),
  args: { move: 'hardDrop' },
  argTypes: { move: choice('hardDrop', 'left', 'right', 'rotateCw') },
  play: underTest(shows(/Score: [1-9]\d/, 'Send hardDrop')),
};

export const UseTetrisEvent: StoryObj<typeof LastEvent> = {
  name: 'useTetrisEvent',
  render: page(LastEvent, {
    title: 'useTetrisEvent',
    lead: 'Calls you for each event of one type, such as lock, clear or gameOver. Start, and press Space.',
    file: 'LastEvent.tsx',
    code: lastEventCode,
  }),
  args: { type: 'hardDrop' },
  argTypes: { type: choice('hardDrop', 'lock', 'clear', 'gameOver') },
  play: underTest(shows(/"hardDrop", "rows": [1-9]\d/, 'Start', ' ')),
};

export const UseTetrisPreferences: StoryObj<typeof ThemeSwitch> = {
  name: 'useTetrisPreferences',
  render: page(ThemeSwitch, {
    title: 'useTetrisPreferences',
    lead: 'Reads and changes how the player likes the game. The player’s changes outrank your props, so the control counts only until you press the button. Saves keeps them.',
    file: 'ThemeSwitch.tsx',
    code: themeSwitchCode,
  }),
  args: { theme: 'dark' },
  argTypes: { theme: gameArgTypes.theme },
  play: underTest(shows(/Switch to dark/, 'Switch to light')),
};

export const UseTetrisMessages: StoryObj<typeof Laid> = {
  name: 'useTetrisMessages',
  render: page(Laid, {
    title: 'useTetrisMessages',
    lead: 'Gives words and formats in the game’s language, with plural forms. A name of your own has a dot in it.',
    file: 'Laid.tsx',
    code: laidCode,
  }),
  args: { locale: 'cs' },
  argTypes: { locale: gameArgTypes.locale },
  play: underTest(shows(/2 dílky/, 'Start', '  ')),
};

export const UseTetrisAddon: StoryObj<typeof Motto> = {
  name: 'useTetrisAddon',
  render: page(Motto, {
    title: 'useTetrisAddon',
    lead: 'Gives the seams on which every add-on is built: it can hear events, claim a key, paint on the board or, as here, add to the overlay.',
    file: 'Motto.tsx',
    code: mottoCode,
  }),
  args: { text: 'Keep the stack flat.' },
  play: underTest(shows(/Keep the stack flat/, 'Start', 'p')),
};

export const UseTetrisBests: StoryObj<typeof Trophy> = {
  name: 'useTetrisBests',
  render: page(Trophy, {
    title: 'useTetrisBests',
    lead: 'Gives the player’s best game of each rule set, mode and goal, from the Records of the same game. Start, and drop pieces with Space until the goal.',
    file: 'Trophy.tsx',
    code: trophyCode,
  }),
  args: { pieces: 3 },
  argTypes: { pieces: range(1, 8) },
  play: underTest(shows(/To beat: [1-9]/, 'Start', '   ')),
};
