import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { Tetris } from '../../core.ts';
import { expectFigure, expectStatus } from '../../testing/story-checks.ts';
import { prefixOf } from '../storage/names.ts';
import { Saves, type SavesProps } from './Saves.tsx';

function Visits(props: SavesProps): ReactElement {
  const [visit, setVisit] = useState(0);
  return (
    <Tetris key={visit}>
      <Saves {...props} />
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
  args: { storageKey: 'story-saves' },
  render: (props) => <Visits {...props} />,
};
export default meta;

/** Play a little and press the extra button, which mounts the game anew as the next visit would. */
export const ComingBack: StoryObj<typeof Saves> = {
  beforeEach({ args }) {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(prefixOf(args.storageKey))) localStorage.removeItem(key);
    }
  },
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await userEvent.keyboard('   ');
    await userEvent.click(canvas.getByRole('button', { name: 'Odejít a vrátit se' }));
    await expectStatus(canvasElement, 'paused');
    await expectFigure(canvasElement, 'score', /\d\d/);
  },
};
