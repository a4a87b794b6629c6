import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { expect } from 'storybook/test';
import {
  Board,
  CellGrid,
  createTetrisStore,
  HoldPreview,
  NextPreview,
  Overlay,
  StatsPanel,
  TetrisProvider,
  TetrisRoot,
  TouchPad,
  type TetrisProviderProps,
} from '../../core.ts';
import { eventually, expectStatus, underTest } from '../../testing/story-checks.ts';
import { gameArgTypes, withFreshGame } from '../../testing/story-game.tsx';
import { FOUR_ROWS_READY, MID_GAME } from '../../testing/story-setups.ts';

const meta = {
  title: 'Parts/TetrisProvider',
  component: TetrisProvider,
  tags: ['autodocs'],
  parameters: { layout: 'centered' },
  decorators: [withFreshGame],
  argTypes: gameArgTypes,
  args: { seed: 1, setup: MID_GAME },
} satisfies Meta<typeof TetrisProvider>;
export default meta;

type Story = StoryObj<typeof meta>;

const panel = {
  display: 'grid',
  gap: 12,
  padding: 16,
};

/** The parts put together another way: the hold box and the queue flank the board, under a line of figures. */
export const AnotherArrangement: Story = {
  args: { rules: 'modern', setup: FOUR_ROWS_READY },
  render: (props) => (
    <TetrisProvider {...props}>
      <TetrisRoot
        style={{ ...panel, gridTemplateColumns: 'minmax(0, 1fr)', width: 'min(480px, 100vw - 64px)' }}
      >
        <StatsPanel variant="compact" />
        <div style={{ display: 'grid', gridTemplateColumns: '22% 1fr 22%', gap: 12, alignItems: 'start' }}>
          <HoldPreview style={{ gridColumn: 1 }} />
          <Board style={{ gridColumn: 2 }}>
            <Overlay />
          </Board>
          <NextPreview />
        </div>
        <TouchPad />
      </TetrisRoot>
    </TetrisProvider>
  ),
  play: underTest(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await userEvent.keyboard('c');
    await eventually(() => expect(canvas.getByRole('img', { name: 'I' })).toBeVisible());
  }),
};

function TwoViews(props: TetrisProviderProps): ReactElement {
  const [store] = useState(createTetrisStore);
  return (
    <TetrisProvider {...props} store={store}>
      <TetrisRoot style={{ ...panel, gridTemplateColumns: '1fr 1fr' }}>
        <Board>
          <Overlay />
        </Board>
        <CellGrid aria-hidden />
      </TetrisRoot>
      <p>
        <button type="button" onClick={store.restart}>
          A button of the site’s own: restart
        </button>
      </p>
    </TetrisProvider>
  );
}

/** A store from `createTetrisStore` can be driven with no hook. Any number of parts can show the one game. */
export const OwnStore: Story = {
  render: (props) => <TwoViews {...props} />,
  play: underTest(async ({ canvas, canvasElement, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: /site’s own/ }));
    await expectStatus(canvasElement, 'playing');
  }),
};
