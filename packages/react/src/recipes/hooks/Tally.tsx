import { Tetris, useTetrisState } from 'kostky';
import 'kostky/styles.css';
import type { ReactElement } from 'react';

function Tally(): ReactElement {
  const pieces = useTetrisState((state) => state.pieces);
  return <strong>Pieces laid: {pieces}</strong>;
}

export default function Game(): ReactElement {
  return <Tetris layout="compact" locale="en" header={<Tally />} />;
}
