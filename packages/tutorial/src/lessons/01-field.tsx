import type { Lesson } from '../page/lesson.ts';
import code from '../steps/01-field.ts?raw';
import css from '../steps/01-field.css?raw';
import { run } from '../steps/01-field.ts';

export const field: Lesson = {
  title: 'The field',
  sections: [
    {
      text: (
        <>
          <p>
            Welcome! In fourteen short steps you will build a falling-block game, from an empty box to
            something you can lose an evening to. A little TypeScript is all you need. There is no game
            library here, so every rule is a few lines that you can read and change.
          </p>
          <p>
            <strong>Where the code lives.</strong> Each step is a file in{' '}
            <code>packages/tutorial/src/steps/</code>, and the code on these pages is that very file. Leave{' '}
            <code>npm run storybook</code> running, open the file in your editor, change something and save.
            The page updates by itself; press <strong>Run</strong> to see what you did.
          </p>
          <p>
            <strong>You cannot break anything.</strong> If the page says that it failed to fetch a module,
            there is a typo, and the terminal shows where. Later steps import earlier ones, so undo an
            experiment before you go on: <code>git restore packages/tutorial/src/steps</code> puts everything
            back.
          </p>
          <p>
            A game needs a place to happen. Ours is the <strong>field</strong>, ten cells wide and twenty
            high. It is a single <code>div</code>, put into the <code>stage</code>, the empty box that this
            page hands to <code>run</code>. The CSS gives it a border and centres it. Its size is counted in
            cells, so that one number, <code>--cell</code>, scales the whole game.
          </p>
        </>
      ),
      files: { '01-field.ts': code, '01-field.css': css },
      run,
      result: 'An empty field with a border, in the middle of its box.',
    },
  ],
  tryThis: (
    <>
      Open <code>01-field.css</code>, set <code>--cell</code> to <code>12px</code>, save and press Run. The
      field shrinks, keeps its proportions and stays in the middle.
    </>
  ),
  inKostky: {
    file: 'packages/rules/src/board.ts',
    name: 'toBoard',
    note: (
      <>
        The engine’s field is also ten by twenty, but it is only numbers, with no element at all. That is why
        the same game can run on a server.
      </>
    ),
  },
};
