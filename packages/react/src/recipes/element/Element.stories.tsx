import type { Meta, StoryObj } from '@storybook/react-vite';
import 'kostky/element';
import { expect, fn } from 'storybook/test';
import { eventually, underTest } from '../../testing/story-checks.ts';
import { choice, gameArgTypes, range } from '../../testing/story-controls.ts';
import { ExamplePage } from '../ExamplePage.tsx';
import { markup, type Attributes } from './markup.ts';

const SCRIPT = '<script\n  type="module"\n  src="/kostky/kostky-game.js"\n></script>';
const ADDONS = [
  'sound',
  'effects',
  'settings',
  'results',
  'records',
  'hint',
  'narration',
  'gamepad',
  'autoplay',
  'undo',
  'finesse',
  'review',
  'progress',
];

const onGameOver = fn().mockName('kostky-gameover');

interface Args {
  [attribute: string]: Attributes[string] | string[];
  header: string;
  addons: string[];
}

const meta: Meta = { title: 'Element', parameters: { layout: 'fullscreen' } };
export default meta;

export const KostkyGame: StoryObj<Meta<Args>> = {
  name: '<kostky-game>',
  render({ header, addons, ...attributes }) {
    const tag = markup(
      { ...(attributes as Attributes), ...Object.fromEntries(addons.map((name) => [name, true])) },
      header,
    );
    return (
      <ExamplePage
        title="<kostky-game>"
        lead="The same game for a site with no React and no build. The controls write the tag. The end of a game fires kostky-gameover, which shows under Actions."
        file="index.html"
        code={`${SCRIPT}\n\n${tag}`}
      >
        <div dangerouslySetInnerHTML={{ __html: tag }} />
      </ExamplePage>
    );
  },
  beforeEach({ canvasElement }) {
    const report = (event: Event): void => onGameOver((event as CustomEvent).detail);
    canvasElement.addEventListener('kostky-gameover', report);
    return () => canvasElement.removeEventListener('kostky-gameover', report);
  },
  args: {
    layout: 'compact',
    rules: 'classic',
    locale: 'en',
    header: 'Win a coffee',
    addons: ['settings'],
  },
  argTypes: {
    layout: choice('full', 'compact', 'arena'),
    rules: gameArgTypes.rules,
    mode: gameArgTypes.mode,
    locale: choice('cs', 'en', 'sk', 'pl', 'de', 'es', 'fr'),
    theme: gameArgTypes.theme,
    skin: choice('smooth', 'pixel', 'neon', 'flat'),
    'start-level': range(1, 20),
    addons: { control: 'inline-check', options: ADDONS },
  },
  play: underTest(async ({ canvasElement }) => {
    const game = canvasElement.querySelector('kostky-game')!;
    await eventually(() => expect(game.shadowRoot!.querySelector('.kostky')).toHaveTextContent('Settings'));
    await expect(game.querySelector('b')!.assignedSlot).not.toBeNull();
    await expect(Object.hasOwn(game, 'focus')).toBe(true);
    game.start();
    while (game.getState().status === 'playing') game.dispatch({ type: 'hardDrop' });
    await eventually(() =>
      expect(onGameOver).toHaveBeenCalledWith(expect.objectContaining({ outcome: 'topOut' })),
    );
  }),
};
