import type { ReactElement } from 'react';
import { StoryLink } from './StoryLink.tsx';

const EXTRAS = [
  [
    'tetris--modern-rules',
    'Modern rules',
    'Hold, five previews, a moment to slide before the lock, and spins.',
  ],
  ['tetris--arena', 'The arena', 'A board that fills the screen, with a countdown, effects and skins.'],
  ['tetris--phone', 'A phone’s controls', 'Gestures on the board, and buttons that repeat while held.'],
  [
    'add-ons-records--recent-games',
    'Saves and records',
    'A game outlasts a reload, and can be watched again.',
  ],
  ['versus-versus--against-the-bot', 'An opponent', 'Your clears send rows to a bot or to a friend.'],
  ['recipes--vite', 'A place on your site', 'One tag, your colours, and hooks for a layout of your own.'],
] as const;

/** The tutorial's last word: what the library has that the learner's game does not. */
export function WhatNext(): ReactElement {
  return (
    <section className="lesson-text lesson-more">
      <h2>What Kostky adds</h2>
      <ul>
        {EXTRAS.map(([storyId, title, text]) => (
          <li key={storyId}>
            <StoryLink storyId={storyId}>
              <strong>{title}</strong> {text}
            </StoryLink>
          </li>
        ))}
      </ul>
    </section>
  );
}
