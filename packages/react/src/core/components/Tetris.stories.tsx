import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import {
  cellColour,
  eventually,
  expectFigure,
  expectLightBoard,
  expectStatus,
  underTest,
} from '../../testing/story-checks.ts';
import type { SKINS } from '../../testing/story-controls.ts';
import { gameArgTypes, withFreshGame } from '../../testing/story-game.tsx';
import { LAST_PIECE, MID_GAME } from '../../testing/story-setups.ts';
import { Tetris } from './Tetris.tsx';

const meta = {
  title: 'Tetris',
  component: Tetris,
  tags: ['autodocs'],
  parameters: { layout: 'fullscreen' },
  decorators: [
    withFreshGame,
    (Story, { args, viewMode }) => (
      <div
        style={{
          minHeight: viewMode === 'story' ? '100svh' : undefined,
          background: args.theme === 'light' ? '#e4e8f4' : undefined,
        }}
      >
        <Story />
      </div>
    ),
  ],
  argTypes: { ...gameArgTypes, header: { control: 'text' } },
  args: { onGameOver: fn() },
} satisfies Meta<typeof Tetris>;
export default meta;

type Story = StoryObj<typeof meta>;
type Context = Parameters<NonNullable<Story['play']>>[0];

const underWay = (args: Story['args'] = {}): Story => ({
  args: { seed: 1, setup: MID_GAME, ...args },
  parameters: { scene: ['start'] },
});

const isPlaying = ({ canvasElement }: Context): Promise<void> => expectStatus(canvasElement, 'playing');

/** Checks that the board and every button of the pad show without scrolling. */
async function fits(context: Context): Promise<void> {
  await isPlaying(context);
  const parts = [...context.canvasElement.querySelectorAll('.kostky-board, [data-control]')];
  await expect(parts.length).toBeGreaterThan(4);
  await eventually(() => {
    for (const { right, bottom } of parts.map((part) => part.getBoundingClientRect())) {
      expect(right).toBeLessThanOrEqual(innerWidth);
      expect(bottom).toBeLessThanOrEqual(innerHeight);
    }
  });
}

/** Checks that the board takes most of the height, and no more than there is. */
async function fills(context: Context): Promise<void> {
  await isPlaying(context);
  const { height, bottom } = context.canvasElement.querySelector('.kostky-board')!.getBoundingClientRect();
  await expect(height).toBeGreaterThan(innerHeight * 0.6);
  await expect(bottom).toBeLessThanOrEqual(innerHeight);
}

/** As `<Tetris />` comes: Czech, classic rules, idle until the player starts it. */
export const Ready: Story = {
  play: underTest(async ({ canvas, canvasElement }) => {
    await expect(canvas.getByText('Připraveno')).toBeVisible();
    await expectFigure(canvasElement, 'status', 'Stop');
  }),
};

/** Click the game to take over. */
export const Playing: Story = { ...underWay(), play: underTest(isPlaying) };

export const Paused: Story = {
  ...underWay(),
  parameters: { scene: ['start', 'pause'] },
  play: underTest(({ canvasElement }) => expectFigure(canvasElement, 'status', 'Pauza')),
};

export const Over: Story = {
  args: { setup: LAST_PIECE, gravity: false },
  parameters: { scene: ['start', 'dropToTheEnd'] },
  play: underTest(async (context) => {
    await expectStatus(context.canvasElement, 'over');
    await expect(context.args.onGameOver).toHaveBeenCalledWith(
      expect.objectContaining({ outcome: 'topOut', score: 2 }),
    );
  }),
};

export const Phone: Story = {
  ...underWay(),
  globals: { viewport: { value: 'phone' } },
  play: underTest(fits),
};

export const PhoneSideways: Story = { ...Phone, globals: { viewport: { value: 'phoneLandscape' } } };

export const Compact: Story = {
  ...underWay({ layout: 'compact', rules: 'simple' }),
  play: underTest(async (context) => {
    await isPlaying(context);
    await expect(context.canvas.getByRole('button', { name: 'Rychlý pád' })).toBeVisible();
  }),
};

export const CompactOnAPhone: Story = {
  ...Phone,
  name: 'Compact on a Phone',
  ...underWay({ layout: 'compact', rules: 'modern' }),
};

/** The board fills its parent, and the game counts in when you resume it. */
export const Arena: Story = {
  ...underWay({ layout: 'arena', rules: 'modern', countdownMs: 1500 }),
  play: underTest(fills),
};

export const ArenaOnAPhone: Story = {
  ...Arena,
  name: 'Arena on a Phone',
  globals: { viewport: { value: 'phone' } },
};

const showsPreviews =
  (count: number): Story['play'] =>
  async (context) => {
    await isPlaying(context);
    await expect(context.canvas.queryAllByText(/^(Další|Odložený) díl/)).toHaveLength(count);
  };

/** Pieces from a bag of seven, one preview and a ghost. */
export const ClassicRules: Story = { ...underWay({ rules: 'classic' }), play: underTest(showsPreviews(1)) };

/** Pieces by pure chance, with no preview and no ghost. */
export const SimpleRules: Story = { ...underWay({ rules: 'simple' }), play: underTest(showsPreviews(0)) };

/** Hold, five previews, lock delay, spins and combos. */
export const ModernRules: Story = { ...underWay({ rules: 'modern' }), play: underTest(showsPreviews(2)) };

/** Play until the stack tops out. */
export const EndlessMode: Story = {
  args: { mode: 'endless', startLevel: 5 },
  play: underTest(({ canvasElement }) => expectFigure(canvasElement, 'level', '5')),
};

/** The best score in 150 lines. */
export const MarathonMode: Story = {
  args: { rules: 'modern', mode: 'marathon' },
  play: underTest(({ canvasElement }) => expectFigure(canvasElement, 'linesLeft', '150')),
};

/** 40 lines against the clock. */
export const SprintMode: Story = {
  args: { rules: 'modern', mode: 'sprint' },
  play: underTest(({ canvasElement }) => expectFigure(canvasElement, 'linesLeft', '40')),
};

/** The best score in two minutes. */
export const UltraMode: Story = {
  args: { rules: 'modern', mode: 'ultra' },
  play: underTest(({ canvasElement }) => expectFigure(canvasElement, 'time', /^2:00/)),
};

/** Clear ten rows of garbage against the clock. */
export const DigMode: Story = {
  args: { rules: 'modern', mode: 'dig' },
  play: underTest(({ canvasElement }) => expectFigure(canvasElement, 'linesLeft', '10')),
};

export const LightTheme: Story = {
  ...underWay({ theme: 'light' }),
  play: underTest(async (context) => {
    await isPlaying(context);
    await expectLightBoard(context.canvasElement);
  }),
};

export const English: Story = {
  args: { locale: 'en' },
  play: underTest(async ({ canvas }) => {
    await expect(canvas.getByText('Score')).toBeVisible();
    await expect(canvas.getByRole('application')).toHaveAttribute('lang', 'en');
  }),
};

/** Each kind of piece has a mark of its own, so that colour is not needed. */
export const Patterns: Story = { ...underWay({ patterns: true }), play: underTest(isPlaying) };

const inSkin = (skin: keyof typeof SKINS): Story => ({
  // Storybook maps the control's option to the skin.
  ...underWay({ layout: 'arena', rules: 'modern', gravity: false, skin: skin as never }),
  play: underTest(async (context) => {
    await expect(context.args.skin).toHaveProperty('paint');
    await eventually(() => expect(cellColour(context.canvasElement, 0, 19)).not.toEqual([0, 0, 0]));
  }),
});

export const PixelSkin: Story = { ...inSkin('pixelSkin') };

export const NeonSkin: Story = { ...inSkin('neonSkin') };

export const FlatSkin: Story = { ...inSkin('flatSkin') };

/** `imageSkin` puts a picture, such as your logo, on every cell. */
export const LogoSkin: Story = {
  ...inSkin('imageSkin'),
  play: underTest(({ canvasElement }) =>
    eventually(() => expect(cellColour(canvasElement, 0, 19)).toEqual([255, 255, 255])),
  ),
};
