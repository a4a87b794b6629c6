import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { Tetris } from '../../core.ts';
import { prefixOf } from '../../shared/storage/names.ts';
import { expectFigure, expectStatus, underTest } from '../../testing/story-checks.ts';
import { Saves } from './Saves.tsx';

function Visits({ children }: { children: ReactElement }): ReactElement {
  const [visit, setVisit] = useState(0);
  return (
    <Tetris key={visit}>
      {children}
      <button type="button" className="kostky-button" onClick={() => setVisit(visit + 1)}>
        Odejít a vrátit se
      </button>
    </Tetris>
  );
}

const meta: Meta<typeof Saves> = {
  title: 'Add-ons/Saves',
  component: Saves,
  tags: ['autodocs'],
  parameters: { parent: 'Tetris' },
  argTypes: { preferencesKey: { control: 'select', options: ['another-game'] } },
  args: { storageKey: 'story-saves' },
  decorators: (Story) => (
    <Visits>
      <Story />
    </Visits>
  ),
};
export default meta;

/** Play a little and press the extra button, which mounts the game anew as the next visit would. */
export const ComingBack: StoryObj<typeof Saves> = {
  beforeEach({ args }) {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(prefixOf(args.storageKey))) localStorage.removeItem(key);
    }
  },
  play: underTest(async ({ canvas, canvasElement, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await userEvent.keyboard('   ');
    await userEvent.click(canvas.getByRole('button', { name: 'Odejít a vrátit se' }));
    await expectStatus(canvasElement, 'paused');
    await expectFigure(canvasElement, 'score', /\d\d/);
  }),
};
