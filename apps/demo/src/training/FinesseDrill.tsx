import { Tetris } from 'kostky';
import { Finesse } from 'kostky/training';
import type { ReactElement } from 'react';
import { Tools, useGameProps, type DrillProps } from './Tools.tsx';

export function FinesseDrill({ onLeave }: DrillProps): ReactElement {
  return (
    <Tetris {...useGameProps()} layout="arena" rules="modern" autoStart>
      <Tools onLeave={onLeave} />
      <Finesse drill />
    </Tetris>
  );
}
