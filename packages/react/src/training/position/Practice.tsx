import { useEffect, useRef, useState, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { AddonButton } from '../../addons/AddonButton.tsx';
import { Button } from '../../addons/Button.tsx';
import {
  Tetris,
  TetrisProvider,
  TetrisRoot,
  useTetrisControls,
  useTetrisMessages,
  type TetrisProviderProps,
} from '../../core.ts';
import { Undo } from '../undo/Undo.tsx';
import { isFull, setupOf, type Position } from './position.ts';
import { FUMEN_WORDS } from './words.ts';

/** What a position passes on to the game that is played from it. */
export interface PracticeProps extends Pick<
  TetrisProviderProps,
  | 'rules'
  | 'gravity'
  | 'locale'
  | 'messages'
  | 'theme'
  | 'skin'
  | 'patterns'
  | 'keys'
  | 'handling'
  | 'keyScope'
> {
  /** Goes to the root element. */
  className?: string;
  /** Goes to the root element. */
  style?: CSSProperties;
  /** Add-ons for the game, beside `Undo`. */
  children?: ReactNode;
}

/** A position to play on from, or with `order`, to build. */
export interface Exercise {
  position: Position;
  order?: string;
  /** No press of the player's led to it, so it takes no focus. */
  isUnasked?: boolean;
}

function Back({ onBack, takesFocus }: { onBack: () => void; takesFocus: boolean }): ReactElement {
  const { t } = useTetrisMessages(FUMEN_WORDS);
  const controls = useTetrisControls();
  // The button that led here is gone.
  useEffect(() => void (takesFocus && controls.focus()), [controls, takesFocus]);
  return (
    <AddonButton icon="M19 12H5M11 6l-6 6 6 6" onClick={onBack}>
      {t('fumen.back')}
    </AddonButton>
  );
}

interface GameProps extends PracticeProps {
  exercise: Exercise;
  onBack: () => void;
}

function Game({ exercise, onBack, children, ...props }: GameProps): ReactElement {
  const { position } = exercise;
  const { rules = 'modern', gravity = false } = props;
  const setup = setupOf({ ...position, rows: position.rows.filter((row) => !isFull(row)) });
  return (
    <Tetris {...props} {...{ rules, gravity, setup }} layout="arena" autoStart>
      <Back onBack={onBack} takesFocus={!exercise.isUnasked} />
      <Undo />
      {children}
    </Tetris>
  );
}

interface StandProps extends PracticeProps {
  /** What stands while no game is played. `play` swaps it for one. */
  show: (play: (exercise: Exercise) => void) => ReactNode;
  /** A game to begin with. */
  first?: Exercise | undefined;
}

function Root(
  props: Pick<PracticeProps, 'className' | 'style' | 'children'> & { takesFocus: boolean },
): ReactElement {
  const { takesFocus, ...rest } = props;
  const { t } = useTetrisMessages(FUMEN_WORDS);
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => void (takesFocus && root.current!.focus()), [takesFocus]);
  return <TetrisRoot {...rest} ref={root} aria-label={t('fumen.title')} />;
}

/** Goes back and forth between positions that stand still and a game. */
export function Practice({ show, first, ...props }: StandProps): ReactElement {
  const { locale, messages, theme, patterns, className, style } = props;
  /** `null` once the player has come back. */
  const [exercise, setExercise] = useState<Exercise | null | undefined>(first);
  if (exercise) return <Game {...props} exercise={exercise} onBack={() => setExercise(null)} />;
  return (
    <TetrisProvider {...{ locale, messages, theme, patterns }} keyScope="none">
      <Root {...{ className, style }} takesFocus={exercise === null}>
        {show(setExercise)}
      </Root>
    </TetrisProvider>
  );
}

/** A page with full rows shows a finished shape, so there building it comes first. */
export function PlayButtons({
  position,
  play,
}: {
  position: Position;
  play: (exercise: Exercise) => void;
}): ReactElement {
  const { t } = useTetrisMessages(FUMEN_WORDS);
  return (
    <div className="kostky-row">
      <Button className="kostky-primary" icon="M8 5l11 7-11 7z" onClick={() => play({ position })}>
        {t('fumen.play')}
      </Button>
    </div>
  );
}
