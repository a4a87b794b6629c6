import type { Lesson } from '../page/lesson.ts';
import code from '../steps/10-settle.ts?raw';
import { run } from '../steps/10-settle.ts';

export const settle: Lesson = {
  title: 'Settle, and start again',
  sections: [
    {
      text: (
        <>
          <p>
            So far a landed shape just sits there. To keep the game going it has to <strong>settle</strong>:
            its cells join the heap, and a new shape appears at the top. With our two lists that is a single
            line. The heap does not remember shapes, only cells.
          </p>
          <p>
            <code>fallOrSettle</code> is our new tick. The shape settles on the tick <strong>after</strong> it
            lands, when it tries to fall and cannot. That leaves the player a moment to slide it under an
            overhang, a favourite move that we get for free.
          </p>
          <p>
            We wrote nothing to make shapes land on earlier shapes. They are settled cells now, and step 7
            knows about those. The next shape is always the same T for the moment, and nothing happens when
            the heap reaches the top. Step 13 sees to both.
          </p>
        </>
      ),
      files: { '10-settle.ts': code },
      run,
      keys: ['ArrowLeft', 'ArrowDown', 'ArrowRight'],
      result: 'A landed T turns grey and a new one appears. Hold ↓ to hurry.',
    },
  ],
  tryThis: (
    <>
      In <code>settle</code>, leave out <code>...game.settled</code>. The game now has a very short memory.
      Can you tell what you will see before you run it?
    </>
  ),
  inKostky: {
    file: 'packages/rules/src/lifecycle.ts',
    name: 'lock',
    note: <>It adds the piece to the board, counts the points and brings in the next piece.</>,
  },
};
