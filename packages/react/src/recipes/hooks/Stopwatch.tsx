import { Tetris, useTetrisTime } from 'kostky';
import 'kostky/styles.css';
import type { ReactElement } from 'react';

interface Props {
  stepMs: number;
}

function Stopwatch({
  stepMs,
}: Props): ReactElement {
  const ms = useTetrisTime(stepMs);
  const seconds = (ms / 1000).toFixed(1);
  return <strong>{seconds} seconds</strong>;
}

export default function Game(
  props: Props,
): ReactElement {
  return (
    <Tetris
      layout="compact"
      locale="en"
      header={<Stopwatch {...props} />}
    />
  );
}
