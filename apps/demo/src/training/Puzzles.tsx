import { PerfectClearDrill, Puzzle } from 'kostky/training';
import type { ReactElement } from 'react';
import { Tools, useGameProps, type DrillProps } from './Tools.tsx';

const STORAGE_KEY = 'kostky-demo-training';

export function Puzzles({ onLeave }: DrillProps): ReactElement {
  return (
    <Puzzle {...useGameProps()} storageKey={STORAGE_KEY}>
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
