import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { eventually, expectFigure, expectLightBoard, expectStatus } from '../../testing/story-checks.ts';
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

const underWay = { seed: 1, setup: MID_GAME };

async function start({ canvas, canvasElement, userEvent }: Context): Promise<void> {
  await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
  await expectStatus(canvasElement, 'playing');
}

/** Starts the game, and checks that the board and every button of the pad show without scrolling. */
async function startAndFit(context: Context): Promise<void> {
  await start(context);
  const parts = [...context.canvasElement.querySelectorAll('.kostky-board, [data-control]')];
  await expect(parts.length).toBeGreaterThan(4);
  await eventually(() => {
    for (const { right, bottom } of parts.map((part) => part.getBoundingClientRect())) {
      expect(right).toBeLessThanOrEqual(innerWidth);
      expect(bottom).toBeLessThanOrEqual(innerHeight);
    }
  });
}

/** `<Tetris />` with no props: Czech, classic rules, idle until the player starts it. */
export const Ready: Story = {
  play: async ({ canvas, canvasElement }) => {
    await expect(canvas.getByText('Připraveno')).toBeVisible();
    await expectFigure(canvasElement, 'status', 'Stop');
  },
};

export const Playing: Story = { args: underWay, play: start };

export const Paused: Story = {
  args: underWay,
  play: async (context) => {
    await start(context);
    await context.userEvent.keyboard('p');
    await expectFigure(context.canvasElement, 'status', 'Pauza');
  },
};

export const Over: Story = {
  args: { setup: LAST_PIECE, gravity: false },
  play: async (context) => {
    await start(context);
    await context.userEvent.keyboard(' ');
    await expectStatus(context.canvasElement, 'over');
    await expect(context.args.onGameOver).toHaveBeenCalledWith(
      expect.objectContaining({ outcome: 'topOut', score: 2 }),
    );
  },
};

export const Phone: Story = { args: underWay, globals: { viewport: { value: 'phone' } }, play: startAndFit };

export const PhoneSideways: Story = { ...Phone, globals: { viewport: { value: 'phoneLandscape' } } };

export const Compact: Story = {
  args: { ...underWay, layout: 'compact', rules: 'simple' },
  play: async (context) => {
    await start(context);
    await expect(context.canvas.getByRole('button', { name: 'Rychlý pád' })).toBeVisible();
  },
};

export const CompactOnAPhone: Story = {
  ...Phone,
  name: 'Compact on a Phone',
  args: { ...underWay, layout: 'compact', rules: 'modern' },
};

const showsPreviews =
  (count: number): Story['play'] =>
  async (context) => {
    await start(context);
    await expect(context.canvas.queryAllByText(/^(Další|Odložený) díl/)).toHaveLength(count);
  };

/** Pieces from a bag of seven, one preview and a ghost. */
export const ClassicRules: Story = { args: { ...underWay, rules: 'classic' }, play: showsPreviews(1) };

/** Pieces by pure chance, with no preview and no ghost. */
export const SimpleRules: Story = { args: { ...underWay, rules: 'simple' }, play: showsPreviews(0) };

/** Hold, five previews, lock delay, spins and combos. */
export const ModernRules: Story = { args: { ...underWay, rules: 'modern' }, play: showsPreviews(2) };

/** Play until the stack tops out. */
export const EndlessMode: Story = {
  args: { mode: 'endless', startLevel: 5 },
  play: ({ canvasElement }) => expectFigure(canvasElement, 'level', '5'),
};

/** The best score in 150 lines. */
export const MarathonMode: Story = {
  args: { rules: 'modern', mode: 'marathon' },
  play: ({ canvasElement }) => expectFigure(canvasElement, 'linesLeft', '150'),
};

/** 40 lines against the clock. */
export const SprintMode: Story = {
  args: { rules: 'modern', mode: 'sprint' },
  play: ({ canvasElement }) => expectFigure(canvasElement, 'linesLeft', '40'),
};

/** The best score in two minutes. */
export const UltraMode: Story = {
  args: { rules: 'modern', mode: 'ultra' },
  play: ({ canvasElement }) => expectFigure(canvasElement, 'time', /^2:00/),
};

/** Clear ten rows of garbage against the clock. */
export const DigMode: Story = {
  args: { rules: 'modern', mode: 'dig' },
  play: ({ canvasElement }) => expectFigure(canvasElement, 'linesLeft', '10'),
};

export const LightTheme: Story = {
  args: { ...underWay, theme: 'light' },
  play: async (context) => {
    await start(context);
    await expectLightBoard(context.canvasElement);
  },
};

export const English: Story = {
  args: { locale: 'en' },
  play: async ({ canvas }) => {
    await expect(canvas.getByText('Score')).toBeVisible();
    await expect(canvas.getByRole('application')).toHaveAttribute('lang', 'en');
  },
};

/** Each kind of piece has a mark of its own, so that colour is not needed. */
export const Patterns: Story = { args: { ...underWay, patterns: true }, play: start };
