import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import 'kostky/training.css';
import { underTest } from '../../../testing/story-checks.ts';
import { gameArgTypes, partArgTypes } from '../../../testing/story-game.tsx';
import { BoardEditor } from './BoardEditor.tsx';

const { theme, locale } = partArgTypes;

const meta: Meta<typeof BoardEditor> = {
  title: 'Training/BoardEditor',
  component: BoardEditor,
  tags: ['autodocs'],
  args: { fumen: 'v115@9gilEeR4glRpDeR4wwg0RpCeBtxwi0DeBtwwJeAgH', editorUrl: '/editor', onChange: fn() },
  argTypes: { theme, locale, rules: gameArgTypes.rules },
};
export default meta;

/** Pick a colour and paint the cells. `onChange` gets each edit as a fumen. */
export const Opener: StoryObj<typeof BoardEditor> = {
  play: underTest(async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Zrcadlit' }));
    await expect(args.onChange).toHaveBeenCalledOnce();
  }),
};
