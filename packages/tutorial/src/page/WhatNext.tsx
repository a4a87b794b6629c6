import type { ReactElement } from 'react';
import { StoryCards, type Card } from './StoryCards.tsx';

const EXTRAS: Card[] = [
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
  ['versus-versus--against-the-bot', 'Versus', 'Your clears send rows to a bot or to a friend.'],
  [
    'versus-onlineversus--both-sides',
    'Online play',
    'The same match between two browsers, with a server as referee.',
  ],
  ['training-puzzle--sets', 'Training', 'Puzzles, finesse, perfect clears, undo and a board editor.'],
  ['leaderboard-leaderboard--ranked', 'Leaderboards', 'A server plays each game again before it ranks it.'],
  ['languages--languages', 'Languages', 'Czech, English and five more, and any word can be your own.'],
  ['recipes--vite', 'A place on your site', 'One tag, your colours, and hooks for a layout of your own.'],
  ['element--kostky-game', 'The element', 'The game as an HTML tag, for a site without React.'],
  ['engine--game', 'The engine', 'The rules as pure functions like yours, with replays, a bot and a solver.'],
];

/** The tutorial's last word: what the library has that the learner's game does not. */
export function WhatNext(): ReactElement {
  return <StoryCards heading="What Kostky adds" cards={EXTRAS} />;
}
