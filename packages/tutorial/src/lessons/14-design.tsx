import type { Lesson } from '../page/lesson.ts';
import code from '../steps/14-design.ts?raw';
import css from '../steps/14-design.css?raw';
import { run } from '../steps/14-design.ts';
import kostkyCode from '../steps/14-kostky.tsx?raw';
import { run as runKostky } from '../steps/14-kostky.tsx';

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
    {
      heading: 'The same game, from Kostky’s parts',
      text: (
        <>
          <p>
            That is a whole game, and you know every line of it. Kostky is built from the same ideas, and adds
            what a game on a real site needs: a score and levels, a pause, touch gestures, and words for
            screen readers.
          </p>
          <p>
            Its parts are React components, written as tags. You need no React to read them: each tag stands
            for steps that you have been through, and the comments say which. <code>CellGrid</code> is even
            made of 200 elements, like ours.
          </p>
          <p>
            Where next? Add a score to your own game, or the next shape in a corner. Or try what Kostky adds,
            at the foot of this page.
          </p>
        </>
      ),
      files: { '14-kostky.tsx': kostkyCode },
      run: runKostky,
      result: 'The same keys, plus Space to drop and P to pause.',
    },
  ],
  tryThis: (
    <>
      Give your own game a hard drop. Copy <code>drop</code> into <code>13-game.ts</code>, and import{' '}
      <code>fall</code> and <code>hasLanded</code> there from step 7. The space bar’s name is <code>' '</code>
      , so add <code>{"' ': (game: Game) => tick(drop(game))"}</code> to <code>keys</code>. Press the first
      Run on this page. Then leave out <code>tick</code> and feel the difference.
    </>
  ),
  inKostky: {
    file: 'packages/rules/src/selectors.ts',
    name: 'ghostCells',
    note: <>It works out where the piece would land, and leaves the looks to whoever draws it.</>,
  },
};
