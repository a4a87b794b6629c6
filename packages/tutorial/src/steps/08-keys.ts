import { move, testGame } from './05-shape.ts';
import { startClock, startGame, type Apply, type Rule } from './06-tick.ts';
import { fall } from './07-landing.ts';

// The name of a key, and the rule that it applies.
export type Keys = Record<string, Rule>;

export function listen(
  stage: HTMLElement,
  apply: Apply,
  keys: Keys,
  stop: AbortSignal,
): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const rule = keys[event.key];
    if (!rule) return; // not our key: leave it to the browser
    event.preventDefault(); // or the arrows would scroll the page
    apply(rule);
  };
  stage.addEventListener('keydown', onKeyDown, { signal: stop });
}

export function run(stage: HTMLElement, stop: AbortSignal): void {
  const keys: Keys = {
    ArrowLeft: (game) => move(game, -1, 0),
    ArrowRight: (game) => move(game, 1, 0),
    ArrowDown: fall,
  };
  const apply = startGame(stage, testGame);
  startClock(apply, fall, stop);
  listen(stage, apply, keys, stop);
}
