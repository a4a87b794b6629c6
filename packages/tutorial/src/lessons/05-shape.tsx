import type { Lesson } from '../page/lesson.ts';
import code from '../steps/05-shape.ts?raw';
import css from '../steps/05-shape.css?raw';
import { run } from '../steps/05-shape.ts';

export const shape: Lesson = {
  title: 'A moving shape',
  sections: [
    {
      text: (
        <>
          <p>
            Shifting moved every cell at once. In the real game the heap stays put while one{' '}
            <strong>shape</strong> falls, so we keep the two apart. A <code>Game</code> is just those two
            things. For practice, <code>testGame</code> has a T and a tower of test cells.
          </p>
          <p>
            A shape is a small square box with cells in it. The cells count from the corner of the box, and
            the box has a place on the field. To <code>move</code> the shape we change only that place, by{' '}
            <code>dx</code> columns and <code>dy</code> rows. <code>cellsOf</code> adds the two together
            whenever we need to know where the cells really are.
          </p>
          <p>
            <code>draw</code> paints twice: the settled cells grey and the shape yellow. They meet only on the
            screen, so the shape can pass over the tower and leave it unharmed. That is not how blocks behave,
            and we will soon put it right.
          </p>
        </>
      ),
      files: { '05-shape.ts': code, '05-shape.css': css },
      run,
      result: 'The yellow T moves and the grey tower stays.',
    },
  ],
  tryThis: (
    <>
      In <code>run</code>, change <code>move(game, 0, 1)</code> to <code>move(game, -1, 2)</code>. The T now
      hops like a chess knight, and you did not touch any of its cells.
    </>
  ),
  inKostky: {
    file: 'packages/rules/src/pieces.ts',
    name: 'pieceCells',
    note: (
      <>
        It is our <code>cellsOf</code>, almost word for word. The engine calls a shape a piece, and its
        settled cells locked.
      </>
    ),
  },
};
