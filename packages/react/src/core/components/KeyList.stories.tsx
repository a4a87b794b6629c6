import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { underTest } from '../../testing/story-checks.ts';
import { inGame, partArgTypes, type PartArgs } from '../../testing/story-game.tsx';

import { KeyList } from './KeyList.tsx';

type Args = PartArgs<typeof KeyList>;
type Story = StoryObj<Args>;

const meta: Meta<Args> = {
  title: 'Parts/KeyList',
  component: KeyList,
  tags: ['autodocs'],
  parameters: { parent: 'TetrisProvider', layout: 'centered' },
  argTypes: partArgTypes,
  decorators: [inGame()],
};
export default meta;

export const Default: Story = {
  play: underTest(({ canvas }) => expect(canvas.getByText('Mezerník')).toBeVisible()),
};

/** The list follows the rules. */
export const Modern: Story = {
  args: { rules: 'modern' },
  play: underTest(({ canvas }) => expect(canvas.getByText('Odložit')).toBeVisible()),
};
