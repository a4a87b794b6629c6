import type { Playback } from '@kostky/runtime';
import type { KeyboardEvent } from 'react';

const SKIP_MS = 10_000;
const SLIDER_SKIP_MS = 5000;

function commandFor(key: string, playback: Playback): (() => void) | undefined {
  const commands: Record<string, () => void> = {
    ' ': playback.toggle,
    Enter: playback.toggle,
    p: playback.toggle,
    ArrowLeft: () => playback.step(-1),
    ArrowRight: () => playback.step(1),
    ArrowDown: () => playback.changeSpeed(-1),
    ArrowUp: () => playback.changeSpeed(1),
    '-': () => playback.changeSpeed(-1),
    '+': () => playback.changeSpeed(1),
    PageDown: () => playback.skip(-SKIP_MS),
    PageUp: () => playback.skip(SKIP_MS),
    Home: () => playback.seek(0),
    End: () => playback.seek(Infinity),
  };
  return commands[key === 'P' ? 'p' : key];
}

/** Acts on a key pressed anywhere in the viewer. */
export function handleKey(event: KeyboardEvent, playback: Playback): void {
  const { key } = event;
  const target = event.target as Element;
  const { tagName } = target;
  if (event.currentTarget.contains(target.closest('dialog'))) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (tagName === 'BUTTON' && (key === ' ' || key === 'Enter')) return;

  // Left to itself, the seek bar would move by a millisecond.
  const command =
    tagName === 'INPUT' && key.startsWith('Arrow')
      ? () => playback.skip(/Left|Down/.test(key) ? -SLIDER_SKIP_MS : SLIDER_SKIP_MS)
      : commandFor(key, playback);
  if (!command) return;
  event.preventDefault();
  if (!event.repeat || command !== playback.toggle) command();
}
