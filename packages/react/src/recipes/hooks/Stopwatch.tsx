import { Tetris, useTetrisTime } from 'kostky';
import 'kostky/styles.css';
import type { ReactElement } from 'react';

function Stopwatch(): ReactElement {
  const ms = useTetrisTime(100);
  return <strong>{(ms / 1000).toFixed(1)} seconds</strong>;
}

export default function Game(): ReactElement {
  return (
    <Tetris layout="compact" locale="en" header={<Stopwatch />} />
  );
}
