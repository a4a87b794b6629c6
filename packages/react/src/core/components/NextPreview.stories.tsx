import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, underTest } from '../../testing/story-checks.ts';
import { inGame, partArgTypes, type PartArgs } from '../../testing/story-game.tsx';

import { NextPreview } from './Previews.tsx';

type Args = PartArgs<typeof NextPreview>;
type Story = StoryObj<Args>;

const meta: Meta<Args> = {
  title: 'Parts/NextPreview',
  component: NextPreview,
  tags: ['autodocs'],
  parameters: { parent: 'TetrisProvider', layout: 'centered' },
  argTypes: partArgTypes,
  decorators: [inGame(160)],
};
export default meta;

export const Default: Story = {
  play: underTest(({ canvas }) =>
    eventually(() => expect(canvas.getByRole('img')).toHaveAccessibleName('I')),
  ),
};

export const FivePieces: Story = {
  args: { rules: 'modern' },
  play: underTest(({ canvas }) =>
    eventually(() => expect(canvas.getByRole('img')).toHaveAccessibleName('I, L, O, S, Z')),
  ),
};
