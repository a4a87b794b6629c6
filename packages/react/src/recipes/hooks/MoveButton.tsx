import {
  Tetris,
  useTetrisControls,
} from 'kostky';
import type { Move } from 'kostky/engine';
import 'kostky/styles.css';
import type { ReactElement } from 'react';

interface Props {
  move: Move;
}

function MoveButton({
  move,
}: Props): ReactElement {
  const { start, dispatch } = useTetrisControls();

  function send(): void {
    start();
    dispatch({ type: move });
  }

  return (
    <button
      className="kostky-button"
      onClick={send}
    >
      Send {move}
    </button>
  );
}

export default function Game(
  props: Props,
): ReactElement {
  return (
    <Tetris
      layout="compact"
      locale="en"
      header={<MoveButton {...props} />}
    />
  );
}
