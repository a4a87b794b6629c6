import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import 'kostky/training.css';
import { underTest } from '../../../testing/story-checks.ts';
import { writeFumen } from '../../../fumen.ts';
import { gameArgTypes, partArgTypes } from '../../../testing/story-game.tsx';
import { Fumen } from './Fumen.tsx';

type Story = StoryObj<typeof Fumen>;

const { theme, locale } = partArgTypes;

const meta: Meta<typeof Fumen> = {
  title: 'Training/Fumen',
  component: Fumen,
  tags: ['autodocs'],
  args: { fumen: 'v115@9gilEeR4glRpDeR4wwg0RpCeBtxwi0DeBtwwJeAgH', playable: false },
  argTypes: { theme, locale, rules: gameArgTypes.rules },
};
export default meta;

/** Draws a fumen, the text in which players trade boards. Paste one into the control. */
export const Diagram: Story = {};

/** Build the diagram from an empty board, or play on from it. */
export const Playable: Story = { args: { playable: true } };

const SLOT = 'GGGG......\nGGG...GGGG\nGGGG.GGGGG';

export const Pages: Story = {
  args: {
    locale: 'en',
    theme: 'light',
    playable: true,
    fumen: writeFumen([
      { setup: { board: SLOT, queue: 'TSZ', hold: 'I' }, comment: 'The slot has a roof.' },
      {
        setup: { board: SLOT },
        piece: { type: 'T', rotation: 2, x: 3, y: 17 },
        comment: 'The T turns in under it.',
      },
    ]),
  },
  play: underTest(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Next page' }));
    await expect(canvas.getByText('The T turns in under it.')).toBeVisible();
  }),
};
