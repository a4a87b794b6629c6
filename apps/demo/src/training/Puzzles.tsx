import { PerfectClearDrill, Puzzle } from 'kostky/training';
import type { ReactElement } from 'react';
import { Tools, useGameProps, type DrillProps } from './Tools.tsx';
import { useStep } from './use-step.ts';

const STORAGE_KEY = 'kostky-demo-training';

export function Puzzles({ onLeave }: DrillProps): ReactElement {
  const [id, setId] = useStep('puzzle');
  return (
    <Puzzle {...useGameProps()} storageKey={STORAGE_KEY} puzzleId={id} onPuzzleChange={setId}>
      <Tools onLeave={onLeave} />
    </Puzzle>
  );
}

export function PerfectClears({ onLeave }: DrillProps): ReactElement {
  return (
    <PerfectClearDrill {...useGameProps()} storageKey={STORAGE_KEY}>
      <Tools onLeave={onLeave} />
    </PerfectClearDrill>
  );
}
