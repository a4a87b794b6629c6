import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { eventually, expectStatus, underTest } from '../testing/story-checks.ts';
import App from './App.tsx';
import appCode from './App.tsx?raw';
import { BestScore } from './BestScore.tsx';
import bestScoreCode from './BestScore.tsx?raw';
import gameCode from './Game.tsx?raw';
import GamePage from './GamePage.tsx';
import gamePageCode from './GamePage.tsx?raw';
import { Hydrated } from './Hydrated.tsx';
import { LazyGame } from './LazyGame.tsx';
import lazyGameCode from './LazyGame.tsx?raw';
import { ModalGame } from './ModalGame.tsx';
import modalGameCode from './ModalGame.tsx?raw';
import { OwnLayout as OwnLayoutGame } from './OwnLayout.tsx';
import ownLayoutCode from './OwnLayout.tsx?raw';
import paperCss from './paper.css?raw';
import { PaperGame } from './PaperGame.tsx';
import paperGameCode from './PaperGame.tsx?raw';
import { RecipePage } from './RecipePage.tsx';

const meta = {
  title: 'Recipes',
  component: RecipePage,
  parameters: { layout: 'fullscreen', controls: { disable: true } },
} satisfies Meta<typeof RecipePage>;
export default meta;

type Story = StoryObj<typeof meta>;
type Play = NonNullable<Story['play']>;

// Clicks until it takes, since a lazy or a server-rendered game is not ready at once.
const start: Play = ({ canvas, canvasElement, userEvent }) =>
  eventually(async () => {
    const button = canvas.queryByRole('button', { name: 'Start' });
    if (button) await userEvent.click(button);
    expect(canvasElement.querySelector('.kostky')).toHaveAttribute('data-status', 'playing');
  });

export const Vite: Story = {
  args: {
    title: 'Vite',
    lead: 'Import the component and its stylesheet. The game fills the width that it is given, and waits for the player.',
    files: { 'src/App.tsx': appCode },
    children: <App />,
  },
  play: underTest(start),
};

const onMismatch = fn();

export const NextJs: Story = {
  name: 'Next.js',
  args: {
    title: 'Next.js',
    lead: 'A server component can render the game as it is, as long as its props are plain data. This result is rendered to HTML and then hydrated, as Next.js would do it.',
    files: { 'app/game/page.tsx': gamePageCode },
    children: <Hydrated page={GamePage} onMismatch={onMismatch} />,
  },
  play: underTest(async (context) => {
    await start(context);
    await expect(onMismatch).not.toHaveBeenCalled();
  }),
};

export const LazyLoading: Story = {
  args: {
    title: 'Lazy loading',
    lead: 'Keep the game and its stylesheet in a file of their own, and only visitors who ask for it download it.',
    files: { 'Game.tsx': gameCode, 'LazyGame.tsx': lazyGameCode },
    children: <LazyGame />,
  },
  play: underTest(async (context) => {
    await expect(context.canvas.queryByRole('application')).toBeNull();
    await context.userEvent.click(context.canvas.getByRole('button', { name: 'Play a game' }));
    await start(context);
  }),
};

export const Theming: Story = {
  args: {
    title: 'Theming',
    lead: 'Start from the nearer theme, and set the properties that should differ on the game or on any ancestor. The canvas follows them too.',
    files: { 'PaperGame.tsx': paperGameCode, 'paper.css': paperCss },
    children: <PaperGame />,
  },
  play: underTest(({ canvas }) =>
    expect(canvas.getByRole('button', { name: 'Start' })).toHaveStyle({ backgroundColor: '#b23c17' }),
  ),
};

export const OwnLayout: Story = {
  args: {
    title: 'Your own layout',
    lead: 'The provider holds the game, the root hears the keys, and the parts go wherever you put them. Your own components read the game through hooks.',
    files: { 'OwnLayout.tsx': ownLayoutCode },
    children: <OwnLayoutGame />,
  },
  play: underTest(async (context) => {
    await start(context);
    await context.userEvent.keyboard(' ');
    await eventually(() =>
      expect(context.canvas.getByRole('heading', { level: 2 })).toHaveTextContent(/^[1-9]\d points$/),
    );
  }),
};

export const Modal: Story = {
  args: {
    title: 'In a modal',
    lead: 'The game fits a dialog by itself. With captureEscape, the first Esc only pauses it, and the second closes the dialog.',
    files: { 'ModalGame.tsx': modalGameCode },
    children: <ModalGame />,
  },
  play: underTest(async (context) => {
    await context.userEvent.click(context.canvas.getByRole('button', { name: 'Play a game' }));
    await start(context);
    await context.userEvent.click(context.canvas.getByRole('button', { name: 'Close' }));
    await expectStatus(context.canvasElement, 'paused');
  }),
};

export const ReadingTheScore: Story = {
  name: 'Reading the Score',
  args: {
    title: 'Reading the score',
    lead: 'The game calls you once at each end, with its figures and its replay. To see it soon, start and keep pressing Space.',
    files: { 'BestScore.tsx': bestScoreCode },
    children: <BestScore />,
  },
  play: underTest(async (context) => {
    await start(context);
    // Each piece dropped in the middle raises the stack by a row at least.
    await context.userEvent.keyboard(' '.repeat(25));
    await expectStatus(context.canvasElement, 'over');
    await expect(context.canvas.getByText(/^Best so far: [1-9]\d+$/)).toBeVisible();
  }),
};
