import { useEffect, useRef, type ReactElement } from 'react';
import { useTetrisControls } from '../../../core.ts';
import { Button } from '../../../core/components/Button.tsx';
import { Icon } from '../../../core/components/Icon.tsx';
import { CHECK_ICON } from '../../../core/components/icons.ts';
import { describeGoal } from '../trainer/describe.ts';
import type { ShippedPuzzle } from '../trainer/position.ts';
import { useTrainerWords } from '../trainer/use-words.ts';
import { SETS } from './sets/all.ts';
import { Thumbnail } from './Thumbnail.tsx';
import { usePuzzleWords } from './use-words.ts';

interface PuzzleListProps {
  solved: readonly string[];
  /** The puzzle that the player has come back from. */
  lastId: string | undefined;
  onChoose: (puzzle: ShippedPuzzle) => void;
}

export function PuzzleList({ solved, lastId, onChoose }: PuzzleListProps): ReactElement {
  const { t } = usePuzzleWords();
  const trainerWords = useTrainerWords();
  const controls = useTetrisControls();
  const last = useRef<HTMLButtonElement>(null);
  const isSolved = ({ id }: ShippedPuzzle): boolean => solved.includes(id);
  const all = SETS.flatMap(({ puzzles }) => puzzles);
  const count = all.filter(isSolved).length;

  useEffect(() => last.current?.focus(), []);

  return (
    <div className="kostky-sets">
      <div className="kostky-sets-head">
        <div>
          <div className="kostky-title" role="heading" aria-level={2}>
            {t('puzzles.title')}
          </div>
          <div className="kostky-note" key={count}>
            {t('puzzles.count', { solved: count, count: all.length })}
          </div>
        </div>
        {count < all.length && (
          <Button className="kostky-primary" onClick={controls.start}>
            {t(count ? 'resume' : 'puzzles.begin')}
          </Button>
        )}
      </div>
      {SETS.map(({ name, puzzles }) => (
        <div key={name} className="kostky-set">
          <div>
            <div className="kostky-set-name" role="heading" aria-level={3}>
              {t(`puzzles.${name}`)}
            </div>
            <div className="kostky-lesson">{t(`puzzles.${name}Lesson`)}</div>
          </div>
          <div className="kostky-choices">
            {puzzles.map((puzzle, index) => (
              <button
                key={puzzle.id}
                ref={puzzle.id === lastId ? last : undefined}
                type="button"
                className={`kostky-button ${isSolved(puzzle) ? 'kostky-done' : ''}`.trim()}
                aria-label={[
                  t('puzzles.numbered', { set: t(`puzzles.${name}`), number: index + 1 }),
                  puzzle.name,
                  describeGoal(puzzle.goal, trainerWords),
                  isSolved(puzzle) && t('puzzles.done'),
                ]
                  .filter(Boolean)
                  .join(', ')}
                onClick={() => onChoose(puzzle)}
              >
                <span>{`${index + 1} ${puzzle.name ?? ''}`.trim()}</span>
                {isSolved(puzzle) && <Icon path={CHECK_ICON} />}
                <Thumbnail {...puzzle} />
              </button>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}
