import Tetris from 'react-tetris';
import './peer.css';
import { show } from './subject.ts';

const startInterval = window.setInterval;
let status = '';
let clearedCells = 0;

const count = (selector: string): number => document.querySelectorAll(`.game-board ${selector}`).length;

const GAME = (
  <Tetris>
    {({ Gameboard, PieceQueue, points, linesCleared, state }) => {
      status = state === 'LOST' ? 'over' : state.toLowerCase();
      clearedCells = linesCleared * 10;
      return (
        <main>
          <div>
            <p>Points: {points}</p>
            <p>Lines Cleared: {linesCleared}</p>
          </div>
          <Gameboard />
          <PieceQueue />
        </main>
      );
    }}
  </Tetris>
);

window.subject = {
  mount({ gravity }) {
    // Its gravity is an interval, and has no switch.
    Object.assign(window, { setInterval: gravity ? startInterval : () => 0 });
    show(GAME);
  },
  // It plays from the moment that it mounts.
  start() {},
  status: () => status,
  hasSquare: () => count('.piece-o') > 0,
  pieces: () => (count('td:not(.block-empty, .piece-preview)') + clearedCells) / 4 - 1,
  picture: () => document.querySelector('.game-board')!.innerHTML,
};
