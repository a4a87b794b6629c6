import type { Lesson } from '../page/lesson.ts';
import code from '../steps/08-keys.ts?raw';
import { run } from '../steps/08-keys.ts';

export const keys: Lesson = {
  title: 'The arrow keys',
  sections: [
    {
      text: (
        <>
          <p>
            Time to let the player in. The browser tells us of each key with a <code>keydown</code> event, and{' '}
            <code>event.key</code> holds its name. We look that name up in a small table of rules, and apply
            the one that we find. To the game, a key and a tick are the same kind of thing.
          </p>
          <p>
            We listen on the stage, not on the whole page, so the game hears keys only while it has the focus.
            Run gives it the focus, which you can see as a yellow outline.{' '}
            <strong>If the keys do nothing, click the field.</strong> On a phone, use the arrow buttons under
            it.
          </p>
          <p>
            <kbd>↓</kbd> reuses <code>fall</code>, so it already respects the floor. <kbd>←</kbd> and{' '}
            <kbd>→</kbd> use a bare <code>move</code>, which checks nothing at all. Hold one of them and see
            where that gets you.
          </p>
        </>
      ),
      files: { '08-keys.ts': code },
      run,
      keys: ['ArrowLeft', 'ArrowDown', 'ArrowRight'],
      result: 'Steer with ← and →, hurry with ↓. The walls do not stop you yet.',
    },
  ],
  tryThis: (
    <>
      Add <code>a</code> and <code>d</code> to <code>keys</code>, with the same rules as the left and right
      arrows. Then turn Caps Lock on. They stop working, because <code>event.key</code> is now{' '}
      <code>'A'</code>, which is not in the table.
    </>
  ),
  inKostky: {
    file: 'packages/rules/src/reduce.ts',
    name: 'reduce',
    note: (
      <>
        Every key and every tick becomes an action, and this one function turns a game and an action into the
        next game, as our rules do.
      </>
    ),
  },
};
