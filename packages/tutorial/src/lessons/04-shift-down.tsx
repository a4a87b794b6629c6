import type { Lesson } from '../page/lesson.ts';
import code from '../steps/04-shift-down.ts?raw';
import { run } from '../steps/04-shift-down.ts';

export const shiftDown: Lesson = {
  title: 'Shift the cells down',
  sections: [
    {
      text: (
        <>
          <p>
            How do you move something on a screen whose squares never move? You change the data and paint
            again. One row lower means one more in <code>y</code>, so <code>shiftDown</code> adds 1 to every
            cell, and drops those that have left the field at the bottom.
          </p>
          <p>
            Notice that it returns a <strong>new</strong> list and leaves the old one alone. The spread,{' '}
            <code>{'{ ...cell, y: cell.y + 1 }'}</code>, means “a copy of this cell, with another y”. All our
            rules will work this way, and it pays off in step 7, where we try a move out before we decide to
            make it.
          </p>
          <p>
            We call these cells <strong>settled</strong>: they are the heap that will grow at the bottom of
            the field. Keep <code>shiftDown</code> in mind. It returns in step 12, when a full row vanishes
            and the heap has to come down.
          </p>
        </>
      ),
      files: { '04-shift-down.ts': code },
      run,
      result: 'Each press lowers the L by a row, until it slips out at the bottom.',
    },
  ],
  tryThis: (
    <>
      Make the L fall diagonally: in the <code>map</code>, also set <code>x: cell.x + 1</code>. It slips out
      through the right-hand wall with no error, because <code>paint</code> asks only about the 200 squares
      that exist.
    </>
  ),
  inKostky: {
    file: 'packages/rules/src/board.ts',
    name: 'withoutFullRows',
    note: (
      <>
        The engine stacks its rows from the floor up. Take one out, and all those above are a row lower
        without being touched.
      </>
    ),
  },
};
