import { useTetrisAddon } from 'kostky';
import type { GameEvent } from 'kostky/engine';
import { useEffect, useState } from 'react';

export const LESSONS = ['move', 'turn', 'drop', 'hold'] as const;
export type Lesson = (typeof LESSONS)[number];

const KEY = 'kostky-demo.lessons';
const LEARNT_BY: Partial<Record<GameEvent['type'], Lesson>> = {
  shift: 'move',
  rotate: 'turn',
  hardDrop: 'drop',
  hold: 'hold',
};
/** A player who has come this far gets on without the rest. */
const MOST_PIECES = 12;

function readLeft(): Lesson[] {
  try {
    const left = localStorage.getItem(KEY);
    return LESSONS.filter((lesson) => left?.includes(lesson) ?? true);
  } catch {
    return [...LESSONS];
  }
}

function writeLeft(left: Lesson[]): void {
  try {
    localStorage.setItem(KEY, left.join());
  } catch {
    // With storage blocked, every visit is the first.
  }
}

/** The moves that the visitor has never made, in the order in which they are taught. */
export function useLessons(): Lesson[] {
  const addon = useTetrisAddon();
  const [left, setLeft] = useState(readLeft);

  useEffect(() => {
    if (!left.length) return;
    let now = left;
    return addon.onEvent(({ type }, { pieces }, { driver }) => {
      const isOver = type === 'gameOver' || pieces >= MOST_PIECES;
      const rest = isOver ? [] : now.filter((lesson) => lesson !== LEARNT_BY[type]);
      if (driver !== 'player' || rest.length === now.length) return;
      now = rest;
      writeLeft(rest);
      setLeft(rest);
    });
  }, [addon, left]);

  return left;
}
