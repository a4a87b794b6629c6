import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import 'kostky/training.css';
import { underTest } from '../../../testing/story-checks.ts';
import { partArgTypes } from '../../../testing/story-game.tsx';
import { storeImprovingGames } from '../testing/games.ts';
import { MistakeDrill } from './MistakeDrill.tsx';

const { theme, locale } = partArgTypes;

const meta: Meta<typeof MistakeDrill> = {
  title: 'Training/MistakeDrill',
  component: MistakeDrill,
  tags: ['autodocs'],
  parameters: { layout: 'fullscreen' },
  argTypes: { theme, locale },
  args: { theme: 'dark', locale: 'cs', storageKey: 'story-mistakes' },
};
export default meta;

/** The mistakes of a careless bot's three stored games. Each comes back until you solve it. */
export const FromTheRecords: StoryObj<typeof MistakeDrill> = {
  loaders: [() => storeImprovingGames('story-mistakes', 3)],
  play: underTest(async ({ canvas, userEvent }) => {
    await userEvent.click(await canvas.findByRole('button', { name: 'Start' }, { timeout: 30_000 }));
    await expect(await canvas.findByText('Najděte lepší tah')).toBeVisible();
  }),
};
