import type { Lesson } from '../page/lesson.ts';
import code from '../steps/14-design.ts?raw';
import css from '../steps/14-design.css?raw';
import { run } from '../steps/14-design.ts';

export const design: Lesson = {
  title: 'The design',
  sections: [
    {
      text: (
        <>
          <p>
            The game works; now let it look the part. We will not touch a single rule, because looks belong to
            drawing. Every cell has carried the letter of its shape since step 13, so we paint each letter as
            a class and let CSS pick the colour, round the corners and add a shine.
          </p>
          <p>
            One more kindness to the player is the <strong>ghost</strong>, an outline of where the shape will
            land. <code>drop</code> lets a copy of the game fall until it lands, and we paint the shape of
            that copy. It is the trick from step 7 once more.
          </p>
        </>
      ),
      files: { '14-design.ts': code, '14-design.css': css },
      run,
      keys: ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight'],
      result: 'Your game, in colour and with a ghost.',
    },
  ],
  tryThis: (
    <>
      Add a hard drop. In <code>13-game.ts</code>, give the space bar (its name is <code>' '</code>) a rule of
      its own: <code>fall</code> until the shape <code>hasLanded</code>, as <code>drop</code> does here, and
      then <code>tick</code> once. You will need to import the first two from step 7.
    </>
  ),
  inKostky: {
    file: 'packages/engine/src/selectors.ts',
    name: 'ghostCells',
    note: <>It works out where the piece would land, and leaves the looks to whoever draws it.</>,
  },
};
