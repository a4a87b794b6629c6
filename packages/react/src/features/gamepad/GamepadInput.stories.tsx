import type { Meta, StoryObj } from '@storybook/react-vite';

import { addonArgs, addonArgTypes, inTetris } from '../../testing/story-addon.tsx';
import { GamepadInput } from './GamepadInput.tsx';

type Args = typeof addonArgs;
type Story = StoryObj<Args>;

const meta: Meta<Args> = {
  title: 'Add-ons/GamepadInput',
  component: GamepadInput,
  tags: ['autodocs'],
  parameters: { parent: 'Tetris' },
  decorators: [inTetris],
  argTypes: addonArgTypes,
  args: addonArgs,
};
export default meta;

/**
 * Connect a gamepad and press its Start. The d-pad or the left stick moves, up or Y drops, A, B and X turn, and
 * the bumpers hold.
 */
export const PlugInAndPlay: Story = {};
