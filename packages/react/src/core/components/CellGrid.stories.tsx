import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, underTest } from '../../testing/story-checks.ts';
import { inGame, partArgTypes, type PartArgs } from '../../testing/story-game.tsx';

import { CellGrid } from './CellGrid.tsx';

type Args = PartArgs<typeof CellGrid>;
type Story = StoryObj<Args>;

const meta: Meta<Args> = {
  title: 'Parts/CellGrid',
  component: CellGrid,
  tags: ['autodocs'],
  parameters: { parent: 'TetrisProvider', layout: 'centered' },
  argTypes: partArgTypes,
  decorators: [inGame(270)],
};
export default meta;

export const Default: Story = {
  play: underTest(async ({ canvasElement }) => {
    const count = (selector: string): number => canvasElement.querySelectorAll(selector).length;
    await eventually(() => expect(count('[data-state="active"][data-piece="T"]')).toBe(4));
    await expect([count('.kostky-cell'), count('[data-state="ghost"]')]).toEqual([200, 4]);
  }),
};

export const Patterns: Story = { args: { patterns: true } };

const BEADS = `
  .beads .kostky-cell { border-radius: 50%; }
  .beads [data-state='empty'] { scale: 0.2; background: #39426b; }
  .beads [data-state='active'] { box-shadow: 0 0 14px currentColor; }`;

/** The cells are elements, so plain CSS can restyle them. */
export const StyledWithCss: Story = {
  name: 'Styled with CSS',
  args: { className: 'beads' },
  decorators: (Story) => (
    <>
      <style>{BEADS}</style>
      <Story />
    </>
  ),
  play: underTest(async ({ canvasElement }) => {
    await expect(getComputedStyle(canvasElement.querySelector('.kostky-cell')!).borderRadius).toBe('50%');
  }),
};
