// A quiz keeps its pieces in the comment: `#Q=[hold](current)next;text`.
import type { PieceType, Setup } from '@kostky/rules';

const QUIZ = /^#Q=\s*\[\s*([IJLOSTZ]?)\s*\]\s*\(\s*([IJLOSTZ]?)\s*\)([IJLOSTZ\s]*)(?:;|$)/i;
/** As many as a game's setup takes. */
const MAX_QUEUE = 1000;

export function readQuiz(text: string): { pieces: Setup; comment: string } {
  const [quiz = '', hold, current = '', next = ''] = QUIZ.exec(text) ?? [];
  const queue = (current + next).replace(/\s/g, '').toUpperCase().slice(0, MAX_QUEUE);
  return {
    pieces: { ...(queue && { queue }), ...(hold && { hold: hold.toUpperCase() as PieceType }) },
    comment: quiz ? text.slice(quiz.length) : text.replace(/^ (?= *#Q=)/i, ''),
  };
}

/** A comment that could be taken for a quiz gets a space in front. */
export function writeQuiz(hold: string, queue: string, comment: string): string {
  if (!hold && !queue) return comment.replace(/^(?= *#Q=)/i, ' ');
  return `#Q=[${hold}](${queue.slice(0, 1)})${queue.slice(1)}${comment && `;${comment}`}`;
}
