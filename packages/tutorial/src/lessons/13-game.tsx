import type { Lesson } from '../page/lesson.ts';
import shapes from '../steps/13-shapes.ts?raw';
import code from '../steps/13-game.ts?raw';
import { run } from '../steps/13-game.ts';

export const game: Lesson = {
  title: 'Seven shapes, and an end',
  sections: [
    {
      text: (
        <>
          <p>
            Four cells can be joined edge to edge in just seven ways, each named after the letter that it
            resembles. They get a file of their own, where we draw them as rows of text, since a picture is
            easier to check than a list of numbers. <code>shape</code> turns each <code>#</code> into a cell
            and centres the box at the top. None of our rules ever mentioned the T, so they all work as they
            are.
          </p>
          <p>
            The test cells can go. We start with an empty heap and offer <code>fallOrSettle</code> a random
            shape on every tick, which it uses only when the old one settles.
          </p>
          <p>
            One thing is missing: a way to lose. Every move is checked before it is made, so the only shape
            that can ever collide is a new one with no room to appear. We look for that after each drawing.
            Then we say so and fire a signal of our own; <code>AbortSignal.any</code> stops the clock on
            either that or Reset. The keys are still heard but do nothing, or a held <kbd>↓</kbd> would scroll
            the page away.
          </p>
        </>
      ),
      files: { '13-shapes.ts': shapes, '13-game.ts': code },
      run,
      keys: ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight'],
      result: 'A whole game. When it is over, Run starts another.',
    },
  ],
  tryThis: (
    <>
      Invent an eighth shape, a cross: in <code>13-shapes.ts</code>, add{' '}
      <code>shape('T', '.#.', '###', '.#.')</code> to <code>SHAPES</code>. It falls, turns and clears rows
      with no other change. (The letter only picks its colour in step 14, so it can borrow the T’s.)
    </>
  ),
  inKostky: {
    file: 'packages/rules/src/deal.ts',
    name: 'refill',
    note: (
      <>
        Pure chance can keep you waiting a long time for an I, so the classic rules shuffle all seven into a
        bag and deal from that.
      </>
    ),
  },
};
