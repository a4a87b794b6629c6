import { checkProps, Versus } from '../../features/versus/play/Versus.tsx';
import styles from '../../versus.css?inline';
import fill from './fill.css?inline';
import { PauseWhenMoved, viewOf } from './screen.tsx';

export const View = viewOf({
  styles: [styles, fill],
  savesGame: true,
  check: checkProps,
  Content: ({ props, addons, header, fire, remote }) => (
    <Versus {...props} header={header} onMatchOver={(result) => fire('kostky-matchover', result)}>
      <PauseWhenMoved remote={remote} />
      {addons}
    </Versus>
  ),
});
