import { Hint, Narration, Results, Tetris } from 'kostky';
import { Finesse, Undo } from 'kostky/training';
import type { ReactElement } from 'react';
import { Tools, useGameProps, type DrillProps } from './Tools.tsx';

export function FreePlay({ onLeave }: DrillProps): ReactElement {
  return (
    <Tetris {...useGameProps()} layout="arena" rules="modern" gravity={false} autoStart>
      <Tools onLeave={onLeave} />
      <Undo />
      <Hint />
      <Finesse />
      <Narration />
      <Results />
    </Tetris>
  );
}
