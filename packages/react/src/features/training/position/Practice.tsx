import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { TetrisProvider, TetrisRoot, useTetrisMessages } from '../../../core.ts';
import { Game, type Exercise, type PracticeProps } from './Game.tsx';
import { FUMEN_WORDS } from './words.ts';

interface StandProps extends PracticeProps {
  /** What stands while no game is played. `play` swaps it for one. */
  show: (play: (exercise: Exercise) => void) => ReactNode;
  /** A game to begin with. */
  first?: Exercise | undefined;
}

function Root(
  props: Pick<PracticeProps, 'id' | 'className' | 'style' | 'children'> & { takesFocus: boolean },
): ReactElement {
  const { takesFocus, ...rest } = props;
  const { t } = useTetrisMessages(FUMEN_WORDS);
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => void (takesFocus && root.current!.focus()), [takesFocus]);
  return <TetrisRoot {...rest} ref={root} aria-label={t('fumen.title')} />;
}

/** Goes back and forth between positions that stand still and a game. */
export function Practice({ show, first, ...props }: StandProps): ReactElement {
  const { locale, messages, theme, patterns, id, className, style } = props;
  /** `null` once the player has come back. */
  const [exercise, setExercise] = useState<Exercise | null | undefined>(first);
  if (exercise) return <Game {...props} exercise={exercise} onBack={() => setExercise(null)} />;
  return (
    <TetrisProvider {...{ locale, messages, theme, patterns }} keyScope="none">
      <Root {...{ id, className, style }} takesFocus={exercise === null}>
        {show(setExercise)}
      </Root>
    </TetrisProvider>
  );
}
