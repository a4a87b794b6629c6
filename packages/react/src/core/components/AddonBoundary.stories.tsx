import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { expect, fn } from 'storybook/test';
import { underTest } from '../../testing/story-checks.ts';
import { inGame, partArgTypes, type PartArgs } from '../../testing/story-game.tsx';
import { AddonBoundary } from './AddonBoundary.tsx';
import { Board } from './Board.tsx';

type Args = PartArgs<typeof AddonBoundary>;

function FragileAddon(): ReactElement {
  const [isBroken, setBroken] = useState(false);
  if (isBroken) throw new Error('The add-on broke.');
  return (
    <button
      type="button"
      lang="en"
      className="kostky-button"
      style={{ width: '100%', marginTop: 12 }}
      onClick={() => setBroken(true)}
    >
      Break this add-on
    </button>
  );
}

const CODE = `import { AddonBoundary, Board, Hint, Overlay, TetrisProvider, TetrisRoot } from 'kostky';
import 'kostky/styles.css';

export default function Game() {
  return (
    <TetrisProvider onError={console.error}>
      <TetrisRoot>
        <Board>
          <Overlay />
        </Board>
        <AddonBoundary>
          <Hint />
        </AddonBoundary>
      </TetrisRoot>
    </TetrisProvider>
  );
}`;

const onError = fn().mockName('onError');
const { className, style, ...argTypes } = partArgTypes;

const meta: Meta<Args> = {
  title: 'Parts/AddonBoundary',
  component: AddonBoundary,
  tags: ['autodocs'],
  parameters: { docs: { source: { code: CODE } }, layout: 'centered', game: { onError } },
  argTypes,
  decorators: [inGame(240)],
  render: (props) => (
    <>
      <Board />
      <AddonBoundary {...props}>
        <FragileAddon />
      </AddonBoundary>
    </>
  ),
};
export default meta;

/** The add-on vanishes, the game stays, and the provider's `onError` hears of it. */
export const Contained: StoryObj<Args> = {
  play: underTest(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Break this add-on' }));
    await expect(onError).toHaveBeenCalledWith(new Error('The add-on broke.'));
    await expect(canvas.queryByText('Break this add-on')).toBeNull();
    await expect(canvas.getByRole('img')).toBeVisible();
  }),
};
