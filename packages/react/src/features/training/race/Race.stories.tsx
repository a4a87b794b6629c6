import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import 'kostky/training.css';
import { underTest } from '../../../testing/story-checks.ts';
import { addonArgs, addonArgTypes, inTetris, type AddonArgs } from '../../../testing/story-addon.tsx';
import { botReplay } from '../../viewer/testing/replays.ts';
import { Race } from './Race.tsx';

type Args = AddonArgs<typeof Race>;

const meta: Meta<Args> = {
  title: 'Training/Race',
  component: Race,
  tags: ['autodocs'],
  parameters: { parent: 'Tetris' },
  decorators: [inTetris],
  argTypes: { ...addonArgTypes, rules: { table: { disable: true } } },
  args: {
    ...addonArgs,
    replay: botReplay({ rules: 'modern', goal: { lines: 10 }, seed: 2 }, { pieces: 60, msPerMove: 200 }),
    name: 'Robot',
    raceUrl: '/race',
  },
};
export default meta;

/** Race a replay: you get the same pieces, and its board plays beside yours. */
export const TenRows: StoryObj<Args> = {
  parameters: { game: { layout: 'arena' } },
  play: underTest(({ canvas }) =>
    expect(canvas.findByRole('img', { name: 'Hrací plocha: Robot' })).resolves.toBeVisible(),
  ),
};
