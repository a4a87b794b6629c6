import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useState, type ReactElement } from 'react';
import { expect } from 'storybook/test';
import { useTetrisAddon } from '../../core.ts';
import { addonArgs, addonArgTypes, inTetris, type AddonArgs } from '../../testing/story-addon.tsx';
import { eventually, underTest } from '../../testing/story-checks.ts';
import { MID_GAME } from '../../testing/story-setups.ts';
import { Narration } from './Narration.tsx';

type Args = AddonArgs<typeof Narration>;
type Story = StoryObj<Args>;

const meta: Meta<Args> = {
  title: 'Add-ons/Narration',
  component: Narration,
  tags: ['autodocs'],
  parameters: { parent: 'Tetris' },
  decorators: [inTetris],
  argTypes: addonArgTypes,
  args: { ...addonArgs, defaultOn: true, heightsKeys: ['v'], pieceKeys: ['b'] },
};
export default meta;

/** Shows what a screen reader is told. */
function Subtitles(): ReactElement {
  const addon = useTetrisAddon();
  const [text, setText] = useState<string | null>('…');
  useEffect(() => {
    const region = addon.getRoot()!.querySelector('[aria-live][aria-atomic]')!;
    const observer = new MutationObserver(() => setText(region.textContent));
    observer.observe(region, { childList: true });
    return () => observer.disconnect();
  }, [addon]);
  return (
    <div className="kostky-tile" style={{ flexBasis: '100%' }} aria-hidden>
      {text}
    </div>
  );
}

/** With no gravity there is time to listen. The subtitles belong to this story, not to the add-on. */
export const Untimed: Story = {
  parameters: { game: { setup: MID_GAME, gravity: false }, scene: ['start'] },
  decorators: (Story) => (
    <>
      <Story />
      <Subtitles />
    </>
  ),
  play: underTest(async ({ canvas }) => {
    await eventually(() =>
      expect(canvas.getByText(/^Dílek T, hrotem dolů/, { selector: '.kostky-tile' })).toBeVisible(),
    );
  }),
};
