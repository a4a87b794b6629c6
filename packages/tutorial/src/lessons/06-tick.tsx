import type { Lesson } from '../page/lesson.ts';
import code from '../steps/06-tick.ts?raw';
import { run } from '../steps/06-tick.ts';

export const tick: Lesson = {
  title: 'The game tick',
  sections: [
    {
      text: (
        <>
          <p>
            A game goes on whether you press anything or not. Its heartbeat is the <strong>tick</strong>:
            every 400 milliseconds, take the game, work out the next one, and draw it. Nearly every game you
            have played has a loop like this inside.
          </p>
          <p>
            We call a function from one game to the next a <strong>rule</strong>. <code>startGame</code>{' '}
            remembers the current game and hands back a function, <code>apply</code>. Give <code>apply</code>{' '}
            a rule, and it runs the rule and redraws. From now on that is the only way in which the game
            changes, so we can never forget to draw.
          </p>
          <p>
            <code>startClock</code> applies a rule on every tick. Whatever you start you must also stop, or
            each Run would leave another clock ticking. That is the job of <code>stop</code>, an{' '}
            <code>AbortSignal</code>: the browser’s standard way to say “we are done”. This page fires it when
            you press Reset or leave.
          </p>
        </>
      ),
      files: { '06-tick.ts': code },
      run,
      result: 'The T falls by itself, through the tower and out through the floor.',
    },
  ],
  tryThis: (
    <>
      Set <code>TICK_MS</code> to <code>100</code>. You have just invented levels: a harder game is the same
      game with a shorter tick.
    </>
  ),
  inKostky: {
    file: 'packages/rules/src/time.ts',
    name: 'tick',
    note: (
      <>
        The engine has no timer of its own. You tell it how many milliseconds have passed, which lets a test
        play an hour in an instant.
      </>
    ),
  },
};
