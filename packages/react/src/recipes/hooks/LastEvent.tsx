import { Tetris, useTetrisEvent } from 'kostky';
import type { GameEvent } from 'kostky/engine';
import 'kostky/styles.css';
import {
  useState,
  type ReactElement,
} from 'react';

interface Props {
  type: GameEvent['type'];
}

function LastEvent({
  type,
}: Props): ReactElement {
  const [last, setLast] = useState<object>();
  useTetrisEvent(type, (event) => setLast(event));
  return (
    <small>
      {JSON.stringify(last, null, 1) ??
        `No ${type} yet`}
    </small>
  );
}

export default function Game({
  type,
}: Props): ReactElement {
  return (
    <Tetris
      layout="compact"
      locale="en"
      header={
        <LastEvent key={type} type={type} />
      }
    />
  );
}
