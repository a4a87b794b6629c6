import { useTetrisAddon, useTetrisControls } from 'kostky';
import { gameOptions } from 'kostky/engine';
import { useEffect } from 'react';
import { DEFAULT_CHOICE, type Choice } from './choice.ts';

interface FollowChoiceProps {
  /** `null` while the visitor has chosen nothing. */
  choice: Choice | null;
  onChoose: (choice: Choice) => void;
}

/**
 * Keeps the game and the choice the same. A new choice sets the board up at once (Records keeps the game that was
 * left), and a game that is loaded brings its own choice. It must come after `Saves`.
 */
export function FollowChoice({ choice, onChoose }: FollowChoiceProps): null {
  const addon = useTetrisAddon();
  const controls = useTetrisControls();

  useEffect(() => {
    const played = (): Choice | null => {
      const { mode, startLevel } = gameOptions(controls.getState());
      const chosen = choice ?? DEFAULT_CHOICE;
      const isChosen = mode === chosen.mode && startLevel === chosen.startLevel;
      return isChosen ? null : { mode, startLevel };
    };
    const adopt = (): void => {
      const other =
        controls.getState().status === 'paused' && addon.getSession().driver === 'player' && played();
      if (other) onChoose(other);
    };
    if (choice && played() && addon.getSession().driver === 'player') addon.reset();
    adopt();
    return addon.subscribe(adopt);
  }, [addon, controls, choice, onChoose]);

  return null;
}
