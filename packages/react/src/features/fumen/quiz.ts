// A quiz keeps its pieces in the comment: `#Q=[hold](current)next;text`.
import type { PieceType, Setup } from '@kostky/rules';

const QUIZ = /^#Q=\s*\[\s*(?:([IJLOSTZ])\s*)?\]\s*\(\s*(?:([IJLOSTZ])\s*)?\)([IJLOSTZ\s]*)(?:;|$)/i;

/** Once the last piece of a quiz locks, the library takes such a comment for the next quiz, and throws if it is none. */
export const endsInSecondQuiz = (text: string): boolean =>
  /^#Q=(\[\]\(.\)|\[.\]\(\));\s*#\s*Q\s*=/.test(text);

export function readQuiz(text: string): { pieces: Setup; comment: string } {
  const [quiz = '', hold, current = '', next = ''] = QUIZ.exec(text) ?? [];
  const queue = (current + next).replace(/\s/g, '').toUpperCase();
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
