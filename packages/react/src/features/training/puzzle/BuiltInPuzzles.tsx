import { useEffect, useState, type ReactElement } from 'react';
import { useTetrisControls } from '../../../core.ts';
import { useLatest } from '../../../core/hooks/react-tools.ts';
import { AddonButton } from '../../../shared/controls/AddonButton.tsx';
import { readPuzzle, type ShippedPuzzle } from '../trainer/position.ts';
import { useProgress } from '../trainer/progress.ts';
import { TrainerScreen } from '../trainer/TrainerScreen.tsx';
import { useTrainer } from '../trainer/use-trainer.ts';
import { PuzzleList } from './PuzzleList.tsx';
import { SETS } from './sets/all.ts';
import { usePuzzleWords } from './use-words.ts';

interface BuiltInPuzzlesProps {
  storageKey: string;
  puzzleId: string | null | undefined;
  onPuzzleChange: ((id: string | null) => void) | undefined;
  onSolved: ((result: { id: string; assisted: boolean }) => void) | undefined;
}

/** The shipped sets: their list, or one puzzle of them. */
export function BuiltInPuzzles({
  storageKey,
  puzzleId,
  onPuzzleChange,
  onSolved,
}: BuiltInPuzzlesProps): ReactElement {
  const { t } = usePuzzleWords();
  const controls = useTetrisControls();
  const { progress, add, isBlocked } = useProgress('Puzzle', storageKey);
  const [puzzle, setPuzzle] = useState<ShippedPuzzle>();
  const [isListed, setListed] = useState(true);
  const all = SETS.flatMap(({ puzzles }) => puzzles);
  const next = isListed ? all.find(({ id }) => !progress.solved.includes(id)) : all[all.indexOf(puzzle!) + 1];

  const trainer = useTrainer({
    onEnd({ phase, assisted }) {
      if (phase !== 'solved') return;
      add({ solved: [puzzle!.id] });
      onSolved?.({ id: puzzle!.id, assisted });
    },
    onNext: () => go(next),
  });

  function show(to: ShippedPuzzle | undefined): void {
    setListed(!to);
    if (to) setPuzzle(to);
    trainer.open(to ? readPuzzle(to) : null, true);
  }

  function go(to?: ShippedPuzzle): void {
    controls.focus();
    show(to);
    onPuzzleChange?.(to?.id ?? null);
  }

  const follow = useLatest((id: string | null) => {
    const wanted = all.find((other) => other.id === id);
    if (wanted !== (isListed ? undefined : puzzle)) show(wanted);
  });
  useEffect(() => void (puzzleId !== undefined && follow.current(puzzleId)), [follow, puzzleId]);

  if (isListed || !puzzle) return <PuzzleList solved={progress.solved} lastId={puzzle?.id} onChoose={go} />;

  const { name, puzzles } = SETS.find((set) => set.puzzles.includes(puzzle))!;
  const title = t('puzzles.numbered', { set: t(`puzzles.${name}`), number: puzzles.indexOf(puzzle) + 1 });
  return (
    <TrainerScreen
      trainer={trainer}
      title={puzzle.name ? `${title} · ${puzzle.name}` : title}
      lesson={t(`puzzles.${name}Lesson`)}
      nextLabel={t(next ? 'puzzles.next' : 'puzzles.list')}
      isBlocked={isBlocked}
      command={
        <AddonButton className="kostky-to-list" icon="M4 6h16M4 12h16M4 18h16" onClick={() => go()}>
          {t('puzzles.list')}
        </AddonButton>
      }
    />
  );
}
