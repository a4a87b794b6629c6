import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import 'kostky/training.css';
import { underTest } from '../../../testing/story-checks.ts';
import { partArgTypes } from '../../../testing/story-game.tsx';
import { storeImprovingGames } from '../testing/games.ts';
import { Progress } from './Progress.tsx';

const { theme, locale } = partArgTypes;

const meta: Meta<typeof Progress> = {
  title: 'Training/Progress',
  component: Progress,
  tags: ['autodocs'],
  parameters: { layout: 'padded' },
  argTypes: { theme, locale },
  args: { theme: 'dark', locale: 'cs' },
};
export default meta;

/** Eight games of a bot that gets quicker and more careful. „Procvičit“ opens the drill of its mistakes. */
export const GettingBetter: StoryObj<typeof Progress> = {
  args: { storageKey: 'story-progress' },
  loaders: [() => storeImprovingGames('story-progress', 8)],
  play: underTest(async ({ canvas }) => {
    const speed = await canvas.findByRole('group', { name: 'Dílků za s' }, { timeout: 30_000 });
    await expect(speed).toHaveTextContent('Zlepšení');
  }),
};

/** With no records, it says what will be here. */
export const Empty: StoryObj<typeof Progress> = {
  args: { storageKey: 'story-no-progress' },
  play: underTest(async ({ canvas }) => {
    await expect(await canvas.findByText('Zatím tu nejsou žádné hry', {}, { timeout: 30_000 })).toBeVisible();
  }),
};
