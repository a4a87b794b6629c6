import { createGame } from '../../engine.ts';
import { Fumen } from '../../features/training/diagram/Fumen.tsx';
import styles from '../../training.css?inline';
import size from './diagram.css?inline';
import { PauseWhenMoved, viewOf } from './screen.tsx';

export const View = viewOf({
  styles: [styles, size],
  // The game would refuse them only when the reader begins to play.
  check: ({ rules, gravity }) => createGame({ rules, gravity }),
  Content: ({ props, addons, remote }) => (
    <Fumen fumen="" {...props}>
      <PauseWhenMoved remote={remote} />
      {addons}
    </Fumen>
  ),
});
