import type { ReactElement } from 'react';
import { StoryCards, type Card } from './StoryCards.tsx';
import './lesson.css';

const WAYS_IN: Card[] = [
  ['tutorial--step-1', 'Learn how it works', 'Build the game yourself, in fourteen short steps.'],
  ['tetris--english', 'Play it', 'The whole game, with a control for each of its props.'],
  ['recipes--vite', 'Put it on a React site', 'Recipes for Vite, Next.js, a modal and your colours.'],
  ['element--kostky-game', 'Put it on any other site', 'One script and one tag.'],
  [
    'parts-tetrisprovider--another-arrangement',
    'Make your own layout',
    'Arrange the parts, and read the game through hooks.',
  ],
  ['engine--game', 'Use the rules alone', 'Pure functions for a server, a worker or a test.'],
];

/** The page on which Storybook opens. */
export function WelcomePage(): ReactElement {
  return (
    <main className="lesson" lang="en">
      <header>
        <h1>Kostky</h1>
      </header>
      <div className="lesson-text">
        <p>
          A falling-block game that a site adds with one line. Every export has a story here, with its
          controls on the right. To find one by name, use the search.
        </p>
        <p>
          The game speaks Czech until you set the control <code>locale</code> to <code>en</code>. It hears
          keys only while it has the focus, so click it first.
        </p>
      </div>
      <StoryCards heading="Where to begin" cards={WAYS_IN} />
    </main>
  );
}
