import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import 'kostky/training.css';
import { Results, Tetris } from '../../../index.ts';
import { underTest } from '../../../testing/story-checks.ts';
import { partArgTypes } from '../../../testing/story-game.tsx';
import { carelessGame, lostMatch } from '../testing/games.ts';
import { Review } from './Review.tsx';

const { theme, locale } = partArgTypes;
const PATIENT = { timeout: 30_000 };

const meta: Meta<typeof Review> = {
  title: 'Training/Review',
  component: Review,
  tags: ['autodocs'],
  parameters: { layout: 'padded' },
  argTypes: {
    theme,
    locale,
    player: { control: 'inline-radio', options: [0, 1] },
    storageKey: { control: 'select', options: ['story-review'] },
  },
  args: { theme: 'dark', locale: 'cs' },
};
export default meta;

type Story = StoryObj<typeof Review>;

/** A marathon with a careless piece now and then. Choose a moment, and try it again. */
export const Alone: Story = {
  args: { replay: carelessGame({ rules: 'classic', mode: 'marathon', seed: 3 }, 50, 9).replay! },
  play: underTest(async ({ canvas }) => {
    await expect(await canvas.findByRole('button', { name: 'Zkusit znovu' }, PATIENT)).toBeVisible();
    await expect(canvas.getByRole('img', { name: /^Lepší tah/ })).toBeVisible();
  }),
};

/** The record of a match has a button for each side. */
export const OfAMatch: Story = {
  args: { replay: lostMatch(), player: 0 },
  play: underTest(async ({ canvas }) => {
    await expect(await canvas.findByText('Přesnost', {}, PATIENT)).toBeVisible();
    await expect(canvas.getByRole('button', { name: 'Hráč 1' })).toHaveAttribute('aria-pressed', 'true');
  }),
};

/** Without `replay` it is an add-on. Drop five pieces, and the result has the button „Rozbor“. */
export const OnTheResult: Story = {
  parameters: { layout: 'fullscreen' },
  render: ({ theme, locale }) => (
    <Tetris {...{ theme, locale }} layout="arena" seed={1} goal={{ pieces: 5 }}>
      <Review />
      <Results />
    </Tetris>
  ),
  play: underTest(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await userEvent.keyboard('     ');
    await expect(await canvas.findByRole('button', { name: 'Rozbor' })).toBeVisible();
  }),
};
