import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, expectFigure, underTest } from '../../testing/story-checks.ts';
import { ReplayViewer } from './ReplayViewer.tsx';
import { botReplay } from './testing/replays.ts';

type Story = StoryObj<typeof ReplayViewer>;

const classicGame = botReplay({ seed: 3 }, { pieces: 60, finish: true });

const meta: Meta<typeof ReplayViewer> = {
  title: 'Add-ons/ReplayViewer',
  component: ReplayViewer,
  tags: ['autodocs'],
  args: { replay: classicGame, notes: [] },
};
export default meta;

export const Classic: Story = {
  play: underTest(async ({ canvas, canvasElement, userEvent }) => {
    await userEvent.tripleClick(canvas.getByRole('button', { name: 'Následující dílek' }));
    await expectFigure(canvasElement, 'score', /[1-9]/);
  }),
};

export const ModernSprint: Story = {
  args: {
    replay: botReplay({ rules: 'modern', mode: 'sprint', seed: 13 }, { pieces: 200 }),
    autoPlay: true,
    theme: 'light',
    locale: 'en',
  },
  play: underTest(({ canvasElement }) => expectFigure(canvasElement, 'score', /[1-9]/)),
};

/** A note shows at its moment and marks the seek bar. `&t=` after the replay opens it at a moment. */
export const WithNotes: Story = {
  args: {
    replay: `${classicGame}&t=4`,
    locale: 'en',
    notes: [
      { atMs: 4000, text: 'Keep the stack flat, so that every piece has a place.' },
      { atMs: 15_000, text: 'The right column stays open for the long piece.' },
    ],
  },
  play: underTest(({ canvas }) => eventually(() => expect(canvas.getByText(/stack flat/)).toBeVisible())),
};

/** Below 560 px, the controls move under the board. */
export const Narrow: Story = { args: { style: { maxWidth: 344 } } };

/** A replay that has lost its end is refused, with the reason. */
export const CutOff: Story = {
  args: { replay: classicGame.slice(0, 80) },
  play: underTest(({ canvas }) =>
    eventually(() => expect(canvas.getByRole('alert')).toHaveTextContent('chybí konec')),
  ),
};
