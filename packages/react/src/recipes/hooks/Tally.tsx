import { Tetris, useTetrisState } from 'kostky';
import 'kostky/styles.css';
import type { ReactElement } from 'react';

interface Props {
  figure: 'pieces' | 'lines' | 'score';
}

function Tally({ figure }: Props): ReactElement {
  const value = useTetrisState(
    (state) => state[figure],
  );
  return (
    <strong>
      Your {figure}: {value}
    </strong>
  );
}

export default function Game(
  props: Props,
): ReactElement {
  return (
    <Tetris
      layout="compact"
      locale="en"
      header={<Tally {...props} />}
    />
  );
}
