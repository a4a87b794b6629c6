import { Tetris, useTetrisEvent } from 'kostky';
import 'kostky/styles.css';
import { useState, type ReactElement } from 'react';

function LastDrop(): ReactElement {
  const [rows, setRows] = useState(0);
  useTetrisEvent('hardDrop', (event) => setRows(event.rows));
  return <strong>Last drop: {rows} rows</strong>;
}

export default function Game(): ReactElement {
  return (
    <Tetris layout="compact" locale="en" header={<LastDrop />} />
  );
}
