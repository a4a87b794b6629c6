import { Tetris, useTetrisControls } from 'kostky';
import 'kostky/styles.css';
import type { ReactElement } from 'react';

function DropButton(): ReactElement {
  const { start, dispatch } = useTetrisControls();

  function drop(): void {
    start();
    dispatch({ type: 'hardDrop' });
  }

  return (
    <button className="kostky-button" onClick={drop}>
      Drop a piece
    </button>
  );
}

export default function Game(): ReactElement {
  return (
    <Tetris layout="compact" locale="en" header={<DropButton />} />
  );
}
