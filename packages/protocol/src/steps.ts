import type { Action, Move } from '@kostky/rules';

/** What can happen to a game during an online round. */
export type Step = { type: Move } | Extract<Action, { type: 'tick' | 'garbage' }>;

const LETTERS: Record<Move, string> = {
  left: 'L',
  right: 'R',
  softDrop: 'S',
  hardDrop: 'D',
  rotateCw: 'C',
  rotateCcw: 'A',
  rotate180: 'F',
  hold: 'H',
};

const MOVES = new Map(Object.entries(LETTERS).map(([type, letter]) => [letter, { type: type as Move }]));

/** A move, milliseconds and `t`, or rows and their hole and `g`. */
const STEP = /([A-Z])|([1-9]\d{0,6})t|([1-9]\d?)(\d)g/y;

function writeStep(step: Step): string {
  if (step.type === 'tick') return `${step.ms}t`;
  return step.type === 'garbage' ? `${step.rows}${step.hole}g` : LETTERS[step.type];
}

/** Steps as text, such as `120tLL47gD`. Two such texts can be joined. */
export const writeSteps = (steps: readonly Step[]): string => steps.map(writeStep).join('');

/** Gives `null` for any other text. */
export function readSteps(text: string): Step[] | null {
  const steps: Step[] = [];
  for (STEP.lastIndex = 0; STEP.lastIndex < text.length;) {
    const [, letter = '', ms, rows, hole] = STEP.exec(text) ?? [];
    const move = MOVES.get(letter);
    if (move) steps.push(move);
    else if (ms) steps.push({ type: 'tick', ms: Number(ms) });
    else if (rows) steps.push({ type: 'garbage', rows: Number(rows), hole: Number(hole) });
    else return null;
  }
  return steps;
}
