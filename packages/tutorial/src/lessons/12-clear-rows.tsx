import type { Lesson } from '../page/lesson.ts';
import code from '../steps/12-clear-rows.ts?raw';
import { run } from '../steps/12-clear-rows.ts';

export const clearRows: Lesson = {
  title: 'Full rows go',
  sections: [
    {
      text: (
        <>
          <p>
            Now for the point of it all. A row is <strong>full</strong> when every column in it is taken. To
            clear it, we split the heap into the cells above that row and the cells below. Those below stay,
            those above come down by one with <code>shiftDown</code> from step 4, and the row itself is simply
            left out.
          </p>
          <p>
            The loop goes from the top to the bottom on purpose. A clear moves only the rows above it, which
            we have already checked, so no full row can slip past us, even when four go at once.
          </p>
          <p>
            The new tick is two rules in a row: first fall or settle, then clear. Small rules that take a game
            and return a game snap together like that. We have also swapped the tower for a row with a T-sized
            gap, so you can just watch.
          </p>
        </>
      ),
      files: { '12-clear-rows.ts': code },
      run,
      keys: ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight'],
      result: 'Let the T drop into the gap. The row goes and the rest comes down.',
    },
  ],
  tryThis: (
    <>
      Replace <code>shiftDown(above)</code> with plain <code>above</code>. The row still vanishes, but what
      was on top of it hangs in the air.
    </>
  ),
  inKostky: {
    file: 'packages/rules/src/board.ts',
    name: 'fullRows',
    note: (
      <>With a bit for each column, a row is full when its number is 1111111111 in binary: one comparison.</>
    ),
  },
};
