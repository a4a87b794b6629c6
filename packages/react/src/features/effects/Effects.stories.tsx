import type { Meta, StoryObj } from '@storybook/react-vite';

import { addonArgs, addonArgTypes, inTetris } from '../../testing/story-addon.tsx';
import { Effects } from './Effects.tsx';

type Args = typeof addonArgs;
type Story = StoryObj<Args>;

const meta: Meta<Args> = {
  title: 'Add-ons/Effects',
  component: Effects,
  tags: ['autodocs'],
  parameters: { parent: 'Tetris' },
  decorators: [inTetris],
  argTypes: addonArgTypes,
  args: addonArgs,
};
export default meta;

/** Press Start, turn the I upright, push it to the right wall and drop it. */
export const FourRows: Story = {
  parameters: {
    game: { layout: 'arena', setup: { queue: 'I', board: `JJ........\n${'LLSSZZOOT.\n'.repeat(4)}` } },
  },
};
