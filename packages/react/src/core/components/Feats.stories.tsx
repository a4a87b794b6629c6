import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { expect } from 'storybook/test';
import { eventually, underTest } from '../../testing/story-checks.ts';
import { inGame, partArgTypes, type PartArgs } from '../../testing/story-game.tsx';
import { useTetrisControls } from '../hooks/hooks.ts';
import { CellGrid } from './CellGrid.tsx';
import { Feats } from './Feats.tsx';

type Args = PartArgs<typeof Feats>;
type Story = StoryObj<Args>;

function DropAgain(): ReactElement {
  const { restart, dispatch } = useTetrisControls();
  function drop(): void {
    restart();
    dispatch({ type: 'hardDrop' });
  }
  return (
    <button
      type="button"
      lang="en"
      className="kostky-button"
      style={{ width: '100%', marginTop: 12 }}
      onClick={drop}
    >
      Drop the piece
    </button>
  );
}

const meta: Meta<Args> = {
  title: 'Parts/Feats',
  component: Feats,
  tags: ['autodocs'],
  parameters: {
    parent: 'TetrisProvider',
    layout: 'centered',
    game: {
      setup: { board: 'GGGGGGGGG.\n'.repeat(4), active: { type: 'I', rotation: 1, x: 7, y: 4 }, lines: 6 },
    },
  },
  argTypes: partArgTypes,
  args: { rules: 'modern' },
  decorators: [
    (Story) => (
      <>
        <Story />
        <DropAgain />
      </>
    ),
    inGame(240),
  ],
  render: (props) => (
    <CellGrid>
      <Feats {...props} />
    </CellGrid>
  ),
};
export default meta;

const names = (feat: RegExp): Story['play'] =>
  underTest(async ({ canvas, canvasElement, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Drop the piece' }));
    await eventually(() => expect(canvasElement.querySelector('.kostky-feats')).toHaveTextContent(feat));
  });

/** `CellGrid` has no captions of its own. Drop the piece for a perfect clear and a new level. */
export const OverTheBoard: Story = { play: underTest(names(/2/)) };

/** The arena's variant counts the rows too, and fills whatever box you give it. */
export const Arena: Story = {
  args: { variant: 'arena', style: { position: 'absolute', inset: 12 } },
  play: underTest(names(/4 řádky/)),
};
