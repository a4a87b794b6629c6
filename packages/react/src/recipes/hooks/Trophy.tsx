import { Records, Saves, Tetris, useTetrisBests } from 'kostky';
import 'kostky/styles.css';
import type { ReactElement } from 'react';

function Trophy(): ReactElement {
  const best = useTetrisBests()?.find(
    ({ goal }) => goal?.pieces === 3,
  );
  return <strong>To beat: {best?.score ?? 'nothing yet'}</strong>;
}

export default function Game(): ReactElement {
  return (
    <Tetris
      layout="compact"
      locale="en"
      goal={{ pieces: 3 }}
      header={<Trophy />}
    >
      <Saves storageKey="trophy" />
      <Records />
    </Tetris>
  );
}
