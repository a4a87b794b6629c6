import {
  Records,
  Saves,
  Tetris,
  useTetrisBests,
} from 'kostky';
import 'kostky/styles.css';
import type { ReactElement } from 'react';

interface Props {
  pieces: number;
}

function Trophy({ pieces }: Props): ReactElement {
  const best = useTetrisBests()?.find(
    ({ goal }) => goal?.pieces === pieces,
  );
  return (
    <strong>
      To beat: {best?.score ?? 'nothing yet'}
    </strong>
  );
}

export default function Game({
  pieces,
}: Props): ReactElement {
  return (
    <Tetris
      layout="compact"
      locale="en"
      goal={{ pieces }}
      header={<Trophy pieces={pieces} />}
    >
      <Saves storageKey="trophy" />
      <Records />
    </Tetris>
  );
}
