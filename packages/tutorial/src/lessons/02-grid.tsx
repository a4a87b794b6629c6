import type { Lesson } from '../page/lesson.ts';
import code from '../steps/02-grid.ts?raw';
import css from '../steps/02-grid.css?raw';
import { run } from '../steps/02-grid.ts';

export const grid: Lesson = {
  title: 'The grid of cells',
  sections: [
    {
      text: (
        <>
          <p>
            Nothing in this game moves smoothly. Everything jumps from one square to the next, like a chess
            piece. So we fill the field with 200 small <code>div</code>s, once, and never move them. Later we
            will only switch their colours on and off, like the bulbs of a scoreboard.
          </p>
          <p>
            Each square has an address. <code>x</code> is its column, from 0 on the left to 9 on the right.{' '}
            <code>y</code> is its row, from 0 at the <strong>top</strong> to 19 at the bottom. That is upside
            down from school maths, but it is how screens count, and it makes falling easy: add 1 to{' '}
            <code>y</code>.
          </p>
          <p>
            <code>Array.from</code> builds a list by calling a function once for each place in it. The outer
            call makes the rows and the inner one the squares of a row, so the row comes first when you look
            one up: <code>grid[y][x]</code>. CSS wraps the squares into lines of ten.
          </p>
        </>
      ),
      files: { '02-grid.ts': code, '02-grid.css': css },
      run,
      result: 'Ten columns and twenty rows of empty squares.',
    },
  ],
  tryThis: (
    <>
      In <code>run</code>, replace the line with{' '}
      <code>createGrid(stage)[19]![0]!.style.background = 'tomato'</code>. Guess which corner lights up before
      you press Run. (Each <code>!</code> promises TypeScript that the place exists.)
    </>
  ),
  inKostky: {
    file: 'packages/rules/src/selectors.ts',
    name: 'cellAt',
    note: (
      <>
        It uses the same addresses, <code>x</code> to the right and <code>y</code> down, and says what is at
        one of them. Whatever draws the board asks it.
      </>
    ),
  },
};
