import type { Meta, StoryObj } from '@storybook/react-vite';
import { deleteDB } from 'idb';
import { useState } from 'react';
import { expect } from 'storybook/test';
import { Tetris } from '../../core.ts';
import { prefixOf } from '../../shared/storage/names.ts';
import { eventually } from '../../testing/story-checks.ts';
import { playToTheEnd } from '../../testing/story-play.ts';
import { Saves } from '../saves/Saves.tsx';
import { Records } from './Records.tsx';
import exportV1 from './testing/export-v1.json';

type Story = StoryObj<typeof Records>;

const meta: Meta<typeof Records> = {
  title: 'Add-ons/Records',
  component: Records,
  tags: ['autodocs'],
  // Each story has a key of its own, and begins with no records. `beforeEach` would clear them at every control too.
  decorators: function WithNoRecords(Story, { id }) {
    useState(() => deleteDB(`${prefixOf(id)}records`));
    return <Story />;
  },
  render: (props, { id }) => (
    <Tetris>
      <Saves storageKey={id} />
      <Records {...props} />
    </Tetris>
  ),
};
export default meta;

const playsToTheEnd =
  (words: RegExp): Story['play'] =>
  async (context) => {
    await playToTheEnd(context);
    await eventually(() => expect(context.canvasElement).toHaveTextContent(words));
  };

export const NewRecord: Story = { play: playsToTheEnd(/Nový rekord!/) };

export const RecentGames: Story = {
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Rekordy' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Poslední' }));
    const file = new File([JSON.stringify({ ...exportV1, preferences: {} })], 'kostky.json');
    await userEvent.upload(canvasElement.querySelector<HTMLInputElement>('input[type=file]')!, file);
    await eventually(() => expect(canvas.getAllByRole('listitem')).toHaveLength(3));
  },
};

/** One line of text, for a page that wants a best score and nothing more. */
export const Quiet: Story = { args: { quiet: true }, play: playsToTheEnd(/Nejlepší skóre: \d/) };
