import type { Lesson } from '../page/lesson.ts';
import code from '../steps/11-rotate.ts?raw';
import { run } from '../steps/11-rotate.ts';

export const rotate: Lesson = {
  title: 'Turning',
  sections: [
    {
      text: (
        <>
          <p>
            This is why a shape lives in a square box: turn the box by a quarter, and it still covers the same
            squares. Going clockwise, the top row becomes the right-hand column. So the new <code>y</code> of
            a cell is its old <code>x</code>, and its new <code>x</code> is its old <code>y</code> counted
            from the far side.
          </p>
          <pre>{'. # .       . # .\n# # #   →   . # #\n. . .       . # .'}</pre>
          <p>
            Next to a wall, the turned shape may stick out. Refusing would feel clumsy, so games nudge it back
            in, which is called a <strong>kick</strong>. We try five places in order: where it is, one to the
            left, one to the right, then two each way. <code>find</code> takes the first that fits. If none
            does, there is no room, and the shape stays as it was.
          </p>
        </>
      ),
      files: { '11-rotate.ts': code },
      run,
      keys: ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight'],
      result: '↑ turns the T. Turn it once, push it to the left wall, and turn again.',
    },
  ],
  tryThis: (
    <>
      Set <code>KICKS</code> to <code>[0]</code>. Turn the T once, push it against the left wall and press{' '}
      <kbd>↑</kbd> again. That stuck feeling is what kicks are for.
    </>
  ),
  inKostky: {
    file: 'packages/rules/src/moves.ts',
    name: 'turn',
    note: (
      <>
        It tries its kicks in order and takes the first that fits. The classic rules use the very same five.
      </>
    ),
  },
};
