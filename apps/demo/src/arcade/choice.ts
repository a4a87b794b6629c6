import type { Mode } from 'kostky/engine';
import { WORDS } from '../site/words.ts';

export const MODES = Object.keys(WORDS.cs.modes) as Mode[];
export const LEVELS = Array.from({ length: 20 }, (_, index) => index + 1);

export interface Choice {
  mode: Mode;
  startLevel: number;
}

export const DEFAULT_CHOICE: Choice = { mode: 'endless', startLevel: 1 };

/** The choice in the address, as in `?mode=sprint&level=5`; `null` if it has none. A bad value means the default. */
export function readChoice(): Choice | null {
  const query = new URLSearchParams(location.search.toLowerCase());
  const mode = MODES.find((name) => name.toLowerCase() === query.get('mode')?.trim());
  const startLevel = LEVELS.find((level) => level === Number(query.get('level')));
  if (!mode && !startLevel) return null;
  return { mode: mode ?? DEFAULT_CHOICE.mode, startLevel: startLevel ?? DEFAULT_CHOICE.startLevel };
}

export function writeChoice({ mode, startLevel }: Choice): void {
  const url = new URL(location.href);
  url.searchParams.set('mode', mode);
  url.searchParams.set('level', String(startLevel));
  history.replaceState(null, '', url);
}
