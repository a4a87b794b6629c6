import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { TetrisProvider, TetrisRoot, useTetrisMessages } from '../../../core.ts';
import { useLatest } from '../../../core/hooks/react-tools.ts';
import { Game, type Exercise, type PracticeProps } from './Game.tsx';
import { FUMEN_WORDS } from './words.ts';

interface StandProps extends PracticeProps {
  /** What shows while no game is played. `play` swaps it for one. */
  show: (play: (exercise: Exercise) => void) => ReactNode;
  /** A game to begin with. */
  first?: Exercise | undefined;
  /** With each change, `false` leaves the game, and `true` begins the one that `current` gives. */
  playing?: boolean | undefined;
  current?: () => Exercise | undefined;
  onPlayingChange?: ((playing: boolean) => void) | undefined;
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

/** Goes back and forth between static positions and a game. */
export function Practice({
  show,
  first,
  playing,
  current,
  onPlayingChange,
  ...props
}: StandProps): ReactElement {
  const { locale, messages, theme, patterns, id, className, style } = props;
  /** `null` once the player has come back. */
  const [exercise, setExercise] = useState<Exercise | null | undefined>(first);
  const latest = useLatest(current);

  useEffect(() => {
    if (playing !== undefined)
      setExercise((shown) => (playing ? (shown ?? latest.current?.()) : shown && null));
  }, [playing, latest]);

  function go(to: Exercise | null): void {
    setExercise(to);
    onPlayingChange?.(!!to);
  }

  if (exercise) return <Game {...props} exercise={exercise} onBack={() => go(null)} />;
  return (
    <TetrisProvider {...{ locale, messages, theme, patterns }} keyScope="none">
      <Root {...{ id, className, style }} takesFocus={exercise === null}>
        {show(go)}
      </Root>
    </TetrisProvider>
  );
}
