import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import {
  Tetris,
  useTetrisAddon,
  useTetrisControls,
  useTetrisMessages,
  type TetrisProviderProps,
} from '../../../core.ts';
import { AddonButton } from '../../../shared/controls/AddonButton.tsx';
import { ROWS } from '../../../shared/game/stack.ts';
import { Puzzle } from '../puzzle/Puzzle.tsx';
import type { TrainerProps } from '../trainer/TrainerRoot.tsx';
import { Undo } from '../undo/Undo.tsx';
import { isUnbuilt } from './build-order.ts';
import { isFull, MAX_QUEUE, setupOf, type Position } from './position.ts';
import { FUMEN_WORDS } from './words.ts';

/** What a position passes on to the game that is played from it. */
export interface PracticeProps
  extends Omit<TrainerProps, 'storageKey'>, Pick<TetrisProviderProps, 'rules' | 'gravity'> {
  /** Add-ons for the game, beside `Undo`. */
  children?: ReactNode;
}

/** A position to play on from, or with `order`, to build. */
export interface Exercise {
  position: Position;
  order?: string;
  /** The player did not start it, so it takes no focus. */
  isUnasked?: boolean;
}

function Back({ onBack, takesFocus }: { onBack: () => void; takesFocus: boolean }): ReactElement {
  const { t } = useTetrisMessages(FUMEN_WORDS);
  const controls = useTetrisControls();
  const { getRoot } = useTetrisAddon();
  const hasArrived = useRef(false);

  useEffect(() => {
    if (!takesFocus || hasArrived.current) return;
    hasArrived.current = true;
    // The button that led here is gone, and the game is higher than its diagram. A simulated DOM cannot scroll.
    controls.focus();
    getRoot()?.scrollIntoView?.({ block: 'nearest', behavior: 'instant' });
  }, [controls, getRoot, takesFocus]);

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

export function Game({
  exercise,
  onBack,
  rules = 'modern',
  gravity = false,
  children,
  ...props
}: GameProps): ReactElement {
  const { position, order, isUnasked } = exercise;
  const back = <Back onBack={onBack} takesFocus={!isUnasked} />;

  if (order) {
    const shape = position.rows.slice(-ROWS).filter(isUnbuilt).join('\n');
    const board = shape.replace(/[IJLOSTZ]/g, '.');
    return (
      <Puzzle {...props} puzzle={{ board, queue: order, goal: { type: 'shape', shape } }}>
        {back}
        {children}
      </Puzzle>
    );
  }

  const rows = position.rows.filter((row) => !isFull(row));
  const setup = setupOf({ ...position, rows, queue: position.queue.slice(0, MAX_QUEUE) });
  return (
    <Tetris {...props} {...{ rules, gravity, setup }} layout="arena" autoStart>
      {back}
      <Undo />
      {children}
    </Tetris>
  );
}
