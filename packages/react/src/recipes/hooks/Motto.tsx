import { Tetris, useTetrisAddon } from 'kostky';
import 'kostky/styles.css';
import {
  useEffect,
  type ReactElement,
} from 'react';

interface Props {
  text: string;
}

function Motto({ text }: Props): null {
  const addon = useTetrisAddon('<Motto>');
  // Each seam gives back its own undo.
  useEffect(
    () => addon.addToOverlay(<em>{text}</em>),
    [addon, text],
  );
  return null;
}

export default function Game(
  props: Props,
): ReactElement {
  return (
    <Tetris layout="compact" locale="en">
      <Motto {...props} />
    </Tetris>
  );
}
