import { OnlineRoom } from '../../features/online/OnlineRoom.tsx';
import { splitProps } from '../../features/online/props.ts';
import styles from '../../online.css?inline';
import fill from './fill.css?inline';
import { viewOf } from './screen.tsx';

export const View = viewOf({
  styles: [styles, fill],
  check({ server = '/', view = 'player' }) {
    splitProps('OnlineRoom', { server });
    if (view !== 'player' && view !== 'screen')
      throw new Error(`It must be player or screen, not "${view}".`);
  },
  Content: ({ props, addons, header, fire }) => (
    <OnlineRoom
      server="/"
      {...props}
      header={header}
      onRoundOver={(result) => fire('kostky-roundover', result)}
    >
      {addons}
    </OnlineRoom>
  ),
});
