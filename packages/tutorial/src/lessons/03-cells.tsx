import type { Lesson } from '../page/lesson.ts';
import code from '../steps/03-cells.ts?raw';
import css from '../steps/03-cells.css?raw';
import { run } from '../steps/03-cells.ts';

export const cells: Lesson = {
  title: 'Show and hide cells',
  sections: [
    {
      text: (
        <>
          <p>
            Here is the most useful habit in game programming:{' '}
            <strong>keep the game in plain data, and treat the screen as a picture of it.</strong> Our data is
            a list of the cells that are filled, each just an <code>x</code> and a <code>y</code>. Four of
            them make an L.
          </p>
          <p>
            <code>isTaken</code> answers one question: is there a cell at this address? <code>paint</code>{' '}
            asks it of all 200 squares, and switches a CSS class on or off to match. So hiding needs no code
            of its own. Paint a list without a cell, and that cell is gone.
          </p>
          <p>
            Repainting everything may sound wasteful, but it takes the browser no time worth noticing, and the
            screen can never disagree with the data. (<code>addButton</code> is not part of the game. It only
            puts a plain button under the field.)
          </p>
        </>
      ),
      files: { '03-cells.ts': code, '03-cells.css': css },
      run,
      result: 'An L near the top. Hide it and show it again.',
    },
  ],
  tryThis: (
    <>
      Add a few cells to <code>letterL</code> and turn it into the first letter of your name. The order of the
      list does not matter.
    </>
  ),
  inKostky: {
    file: 'packages/rules/src/board.ts',
    name: 'letterAt',
    note: (
      <>
        It is our <code>isTaken</code>, made fast: a row is one number with a bit for each column, so there is
        no list to search.
      </>
    ),
  },
};
