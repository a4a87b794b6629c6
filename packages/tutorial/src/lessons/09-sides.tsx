import type { Lesson } from '../page/lesson.ts';
import code from '../steps/09-sides.ts?raw';
import { run } from '../steps/09-sides.ts';

export const sides: Lesson = {
  title: 'Collisions at the sides',
  sections: [
    {
      text: (
        <>
          <p>
            In the last step you could walk out through a wall, or sideways into the tower. The cure is the
            one that we used for landing: make the move on a copy, look at it, and keep it only if it is
            allowed.
          </p>
          <p>
            <code>fits</code> says what “allowed” means. Every cell must be in a column from 0 to 9, and the
            shape must not collide with the floor or the heap. We check the <strong>cells</strong> and not the
            box around them, because an empty part of the box may well hang over the edge.
          </p>
          <p>
            When the attempt does not fit, <code>shift</code> returns the game it was given. There is no error
            and no bounce; nothing happens, which is exactly how a wall should feel.
          </p>
        </>
      ),
      files: { '09-sides.ts': code },
      run,
      keys: ['ArrowLeft', 'ArrowDown', 'ArrowRight'],
      result: 'The walls hold, and so does the side of the tower.',
    },
  ],
  tryThis: (
    <>
      In <code>fits</code>, return only <code>inside</code>. Bring the T down beside the tower and push
      against it. The walls still hold but the tower does not, since that was the job of <code>collides</code>
      .
    </>
  ),
  inKostky: {
    file: 'packages/rules/src/board.ts',
    name: 'fits',
    note: (
      <>
        It checks the walls, the floor and the heap too, but compares a whole row of the piece with a row of
        the board in one go.
      </>
    ),
  },
};
