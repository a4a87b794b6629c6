import { useEffect, useMemo, type ReactElement } from 'react';
import { readPuzzle, type Position, type PuzzleData } from '../trainer/position.ts';
import { TrainerRoot, type TrainerProps } from '../trainer/TrainerRoot.tsx';
import { TrainerScreen } from '../trainer/TrainerScreen.tsx';
import { useTrainer } from '../trainer/use-trainer.ts';
import { useTrainerWords } from '../trainer/use-words.ts';
import { BuiltInPuzzles } from './BuiltInPuzzles.tsx';

/** The props of `Puzzle`. */
export interface PuzzleProps extends TrainerProps {
  /**
   * A puzzle of your own. A change of its contents begins it anew.
   * @default the shipped sets
   */
  puzzle?: PuzzleData;
  /** Opens the shipped puzzle with this `id` whenever it changes, and the list for `null` or an unknown one. */
  puzzleId?: string | null;
  /** Called when the player opens a shipped puzzle, or with `null` the list. Keep it in your address, and Back will work. */
  onPuzzleChange?: (id: string | null) => void;
  /** Called for each puzzle that the player solves. Only a shipped one has an `id`; `assisted` means a hint or the solution. */
  onSolved?: (result: { id?: string; assisted: boolean }) => void;
}

function OwnPuzzle({
  position,
  name,
  onSolved,
}: {
  position: Position;
  name: string | undefined;
  onSolved: PuzzleProps['onSolved'];
}): ReactElement {
  const { t } = useTrainerWords();
  const trainer = useTrainer({
    onEnd: ({ phase, assisted }) => phase === 'solved' && onSolved?.({ assisted }),
    onNext: () => trainer.open(position, true),
  });

  useEffect(() => {
    // An effect that runs again does not restart the current try.
    if (trainer.store.getState().position !== position) trainer.open(position);
  }, [trainer, position]);

  return (
    <TrainerScreen
      trainer={trainer}
      title={name ?? t('puzzle.title')}
      nextLabel={t('playAgain')}
      isBlocked={false}
    />
  );
}

/** A position, a queue and a goal, with retry, a hint and the solution. It fills its parent, as the arena does. */
export function Puzzle({
  puzzle,
  puzzleId,
  onPuzzleChange,
  onSolved,
  storageKey = 'kostky',
  ...root
}: PuzzleProps): ReactElement {
  // An inline object is a new one on each render.
  const text = JSON.stringify(puzzle);
  const position = useMemo(() => (text === undefined ? undefined : readPuzzle(JSON.parse(text))), [text]);
  const screen = position ? (
    <OwnPuzzle position={position} name={puzzle!.name} onSolved={onSolved} />
  ) : (
    <BuiltInPuzzles {...{ storageKey, puzzleId, onPuzzleChange, onSolved }} />
  );
  return <TrainerRoot {...root} screen={screen} />;
}
