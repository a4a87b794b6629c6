import { Tetris, useTetrisAddon } from 'kostky';
import 'kostky/styles.css';
import { useEffect, type ReactElement } from 'react';

function Motto(): null {
  const addon = useTetrisAddon('<Motto>');
  // Each seam gives back its own undo.
  useEffect(
    () => addon.addToOverlay(<em>Keep the stack flat.</em>),
    [addon],
  );
  return null;
}

export default function Game(): ReactElement {
  return (
    <Tetris layout="compact" locale="en">
      <Motto />
    </Tetris>
  );
}
