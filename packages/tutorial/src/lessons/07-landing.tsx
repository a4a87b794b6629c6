import type { Lesson } from '../page/lesson.ts';
import code from '../steps/07-landing.ts?raw';
import { run } from '../steps/07-landing.ts';

export const landing: Lesson = {
  title: 'Landing',
  sections: [
    {
      text: (
        <>
          <p>
            Our T falls through everything, because nothing tells it not to. Two things should stop it: the
            floor and the settled cells. <code>collides</code> checks each cell of the shape for both. The
            last row is 19, so a <code>y</code> of 20 is under the floor.
          </p>
          <p>
            Now the trick that the rest of the game is built on:{' '}
            <strong>try the move on a copy, and look.</strong> <code>move</code> returns a new game and leaves
            the real one alone, so <code>hasLanded</code> can ask “would it collide one row lower?” with
            nothing to undo afterwards. <code>fall</code> takes the step only if the answer is no.
          </p>
          <p>
            If you would like to write a rule yourself, this is a good one to start with. Delete the body of{' '}
            <code>collides</code> and write it again in your own way. Every step has tests, and{' '}
            <code>npx vitest run --project tutorial</code> tells you whether yours works.
          </p>
        </>
      ),
      files: { '07-landing.ts': code },
      run,
      result: 'The T lands on the tower. Remove the tower and it goes on to the floor.',
    },
  ],
  tryThis: (
    <>
      In <code>collides</code>, change <code>{'y >= ROWS'}</code> to <code>{'y > ROWS'}</code>, press Run and
      remove the tower. The T sinks a row into the floor. Now you know what an off-by-one error looks like.
    </>
  ),
  inKostky: {
    file: 'packages/rules/src/lifecycle.ts',
    name: 'canMove',
    note: (
      <>It asks the same question, “would it fit over there?”, and gravity asks it before each step down.</>
    ),
  },
};
