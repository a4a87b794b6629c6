import { useTetrisAddon, useTetrisMessages, useTetrisPreferences, useTetrisState } from 'kostky';
import { activePiece, type Move } from 'kostky/engine';
import type { ReactElement, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useSite } from '../site/Site.tsx';
import { useMedia } from '../site/use-media.ts';
import './coach.css';
import { LESSONS, useLessons, type Lesson } from './use-lessons.ts';

const MOVES: Record<Lesson, Move[]> = {
  move: ['left', 'right'],
  turn: ['rotateCw'],
  drop: ['hardDrop'],
  hold: ['hold'],
};
const GAMEPAD_BUTTONS: Record<Lesson, string[]> = {
  move: ['←', '→'],
  turn: ['A'],
  drop: ['Y'],
  hold: ['LB'],
};

/** A browser lists a gamepad only once one of its buttons has been pressed. */
function hasGamepad(): boolean {
  try {
    return navigator.getGamepads().some((pad) => pad?.mapping === 'standard');
  } catch {
    return false;
  }
}

function How({ lesson }: { lesson: Lesson }): ReactElement {
  const { gestures } = useSite().words.coach;
  const { keys } = useTetrisPreferences().preferences;
  const { formatKey } = useTetrisMessages();
  const byTouch = useMedia('(pointer: coarse)');
  const buttons = hasGamepad() && GAMEPAD_BUTTONS[lesson];
  if (byTouch && !buttons) return <span>{gestures[lesson]}</span>;

  const names = buttons || MOVES[lesson].flatMap((move) => keys[move].slice(0, 1)).map(formatKey);
  return (
    <span translate="no">
      {names.map((name) => (
        <kbd key={name}>{name}</kbd>
      ))}
    </span>
  );
}

/** Teaches a new visitor four moves during their first pieces. On a phone it also marks the pad's button. */
export function Coach(): ReactNode {
  const { tasks } = useSite().words.coach;
  const addon = useTetrisAddon();
  const left = useLessons();
  const isPlaying = useTetrisState(({ status }, { driver }) => status === 'playing' && driver === 'player');
  // The square does not turn, so that lesson waits for another piece.
  const canTurn = useTetrisState((state) => activePiece(state)?.type !== 'O');
  const lesson = left.find((name) => name !== 'turn' || canTurn);
  const board = isPlaying && addon.getRoot()?.querySelector('.kostky-board');
  if (!lesson || !board) return null;

  return createPortal(
    <div className="coach" data-lesson={lesson} role="status">
      <p key={lesson}>
        <strong>{tasks[lesson]}</strong>
        <How lesson={lesson} />
      </p>
      <div aria-hidden>
        {LESSONS.map((name) => (
          <i key={name} className={left.includes(name) ? undefined : 'learnt'} />
        ))}
      </div>
    </div>,
    board,
  );
}
