import { onTestFinished, vi } from 'vitest';
import type { Run } from '../page/lesson.ts';
import type { Cell } from '../steps/03-cells.ts';
import { TICK_MS } from '../steps/06-tick.ts';

const ARROWS: Record<string, string> = {
  '←': 'ArrowLeft',
  '→': 'ArrowRight',
  '↑': 'ArrowUp',
  '↓': 'ArrowDown',
};

/** A picture of some rows, without its indentation. */
export const rows = ([text]: TemplateStringsArray): string => text!.trim().replace(/^ +/gm, '');

/** The cells marked `#` in a picture that stands on the floor. */
export function heap(picture: string): Cell[] {
  const lines = picture.split('\n');
  return lines.flatMap((line, row) =>
    [...line].flatMap((mark, x) => (mark === '#' ? [{ x, y: 20 - lines.length + row }] : [])),
  );
}

function markOf({ classList }: Element): string {
  if (classList.contains('moving')) return 'o';
  return classList.contains('settled') ? '#' : '.';
}

/** Runs a step on a fake clock, and gives a test the hands and eyes of a player. */
export function playStep(run: Run) {
  vi.useFakeTimers();
  const stage = document.body.appendChild(document.createElement('div'));
  const controller = new AbortController();
  onTestFinished(() => {
    controller.abort();
    stage.remove();
    vi.useRealTimers();
  });
  run(stage, controller.signal);

  return {
    stage,
    stop: () => controller.abort(),
    tick: (times = 1) => vi.advanceTimersByTime(times * TICK_MS),
    press(arrows: string) {
      for (const arrow of arrows) stage.dispatchEvent(new KeyboardEvent('keydown', { key: ARROWS[arrow] }));
    },
    click(label: string, times = 1) {
      const button = [...stage.querySelectorAll('button')].find(({ textContent }) => textContent === label)!;
      for (let count = 0; count < times; count++) button.click();
    },
    /** What is on the screen from row `from` to row `to`: `o` is the moving shape, `#` a settled cell. */
    see(from = 0, to = 19) {
      const marks = [...stage.querySelectorAll('.square')].map(markOf).join('');
      return marks
        .match(/.{10}/g)!
        .slice(from, to + 1)
        .join('\n');
    },
  };
}
