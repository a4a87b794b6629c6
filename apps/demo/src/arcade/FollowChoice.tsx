import { useTetrisAddon, useTetrisControls } from 'kostky';
import { gameOptions } from 'kostky/engine';
import { useEffect } from 'react';
import type { Choice } from './choice.ts';

interface FollowChoiceProps {
  /** `null` while the visitor has chosen nothing. */
  choice: Choice | null;
  onAdopt: (choice: Choice) => void;
}

/**
 * Keeps the game and the choice the same. A new choice sets the board up at once (Saves and Records keep the game
 * that was left), and a game that is loaded brings its own choice. It must come after `Saves`.
 */
export function FollowChoice({ choice, onAdopt }: FollowChoiceProps): null {
  const addon = useTetrisAddon();
  const { getState } = useTetrisControls();

  useEffect(() => {
    const played = (): Choice => {
      const { mode, startLevel } = gameOptions(getState());
      return { mode, startLevel };
    };
    const isChosen = (): boolean =>
      played().mode === choice?.mode && played().startLevel === choice.startLevel;

    function adoptLoadedGame(): void {
      const isLoaded = getState().status === 'paused' && addon.getSession().driver === 'player';
      if (isLoaded && !isChosen()) onAdopt(played());
    }

    if (choice && (!isChosen() || getState().status === 'over')) addon.reset();
    adoptLoadedGame();
    return addon.subscribe(adoptLoadedGame);
  }, [addon, getState, choice, onAdopt]);

  return null;
}
