import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, underTest } from '../../testing/story-checks.ts';
import { inGame, partArgTypes, type PartArgs } from '../../testing/story-game.tsx';

import { HoldPreview } from './Previews.tsx';

type Args = PartArgs<typeof HoldPreview>;
type Story = StoryObj<Args>;

const meta: Meta<Args> = {
  title: 'Parts/HoldPreview',
  component: HoldPreview,
  tags: ['autodocs'],
  parameters: { parent: 'TetrisProvider', layout: 'centered' },
  argTypes: partArgTypes,
  args: { rules: 'modern' },
  decorators: [inGame(160)],
};
export default meta;

export const Holding: Story = {
  parameters: { scene: ['start', 'hold'] },
  play: underTest(({ canvas }) =>
    eventually(() => expect(canvas.getByRole('img')).toHaveAccessibleName('T')),
  ),
};

/** Click it and press C to put the falling piece aside. */
export const Empty: Story = {};
