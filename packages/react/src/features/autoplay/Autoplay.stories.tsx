import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { addonArgs, addonArgTypes, inTetris, type AddonArgs } from '../../testing/story-addon.tsx';
import { eventually, expectFigure, underTest } from '../../testing/story-checks.ts';
import { Autoplay } from './Autoplay.tsx';

type Args = AddonArgs<typeof Autoplay>;
type Story = StoryObj<Args>;

const meta: Meta<Args> = {
  title: 'Add-ons/Autoplay',
  component: Autoplay,
  tags: ['autodocs'],
  parameters: { parent: 'Tetris' },
  decorators: [inTetris],
  argTypes: { ...addonArgTypes, moveMs: { control: { type: 'range', min: 10, max: 1000, step: 10 } } },
  args: { ...addonArgs, attract: true, moveMs: 140 },
};
export default meta;

/** It plays by itself until you press Start, unless your system asks for reduced motion. */
export const Attraction: Story = { parameters: { scene: [] } };

export const OnRequest: Story = {
  args: { attract: false, moveMs: 40 },
  parameters: { scene: [/Ukázka|Demo/] },
  play: underTest(async ({ canvas, canvasElement }) => {
    await expectFigure(canvasElement, 'score', /[1-9]\d/);
    await eventually(() => expect(canvas.getByRole('button', { name: 'Zastavit ukázku' })).toBeVisible());
  }),
};
