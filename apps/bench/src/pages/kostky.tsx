import { Tetris, type TetrisControls } from 'kostky';
import { activePiece, suggestMoves } from 'kostky/engine';
import 'kostky/styles.css';
import { createRef } from 'react';
import { flushSync } from 'react-dom';
import { show } from './subject.ts';

declare global {
  interface Window {
    /** Lets the bot play up to a time of the game, as fast as it can, and gives the replay's length. */
    playUntil: (ms: number) => Promise<number>;
  }
}

const game = createRef<TetrisControls>();

const arena = location.hash === '#arena' ? ({ layout: 'arena', rules: 'modern' } as const) : {};

window.subject = {
  mount: ({ gravity }) => show(<Tetris ref={game} gravity={gravity} {...arena} />),
  start: () => flushSync(game.current!.start),
  status: () => game.current!.getState().status,
  hasSquare: () => activePiece(game.current!.getState())?.type === 'O',
  pieces: () => game.current!.getState().pieces,
  picture: () =>
    Array.from(
      document.querySelectorAll<HTMLCanvasElement>('.kostky-board canvas'),
      (canvas) => canvas.parentElement!.style.transform + canvas.toDataURL(),
    ).join(),
};

window.playUntil = async (ms) => {
  const { dispatch, getState, getReplay } = game.current!;
  for (let moves = 1; getState().elapsedMs < ms; moves++) {
    const [type] = suggestMoves(getState());
    if (!type) throw new Error(`The game is ${getState().status} after ${getState().elapsedMs} ms.`);
    dispatch({ type });
    dispatch({ type: 'tick', ms: 100 });
    if (moves % 300 === 0) await window.afterFrame();
  }
  return getReplay()!.length;
};
