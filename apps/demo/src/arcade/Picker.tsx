import { useTetrisControls } from 'kostky';
import type { Mode } from 'kostky/engine';
import { useRef, type ReactElement } from 'react';
import { useSite } from '../site/Site.tsx';
import { LEVELS, MODES, type Choice } from './choice.ts';

export function Picker({
  choice,
  onChoose,
}: {
  choice: Choice;
  onChoose: (choice: Choice) => void;
}): ReactElement {
  const { words } = useSite();
  const controls = useTetrisControls();
  const byPointer = useRef(false);

  function choose(change: Partial<Choice>): void {
    onChoose({ ...choice, ...change });
    // After a click, Enter should start the game. Someone stepping through the list by keys keeps their place.
    if (byPointer.current) controls.focus();
  }

  return (
    <div
      className="picker"
      onFocus={controls.pause}
      onPointerDown={() => (byPointer.current = true)}
      onKeyDown={() => (byPointer.current = false)}
    >
      <select
        aria-label={words.mode}
        value={choice.mode}
        onChange={({ target }) => choose({ mode: target.value as Mode })}
      >
        {MODES.map((mode) => (
          <option key={mode} value={mode}>
            {words.modes[mode].name}
          </option>
        ))}
      </select>
      <select
        aria-label={words.startLevel}
        value={choice.startLevel}
        onChange={({ target }) => choose({ startLevel: Number(target.value) })}
      >
        {LEVELS.map((level) => (
          <option key={level} value={level}>
            {words.level} {level}
          </option>
        ))}
      </select>
    </div>
  );
}
