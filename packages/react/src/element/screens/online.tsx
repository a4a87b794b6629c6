import { OnlineVersus } from '../../features/online/OnlineVersus.tsx';
import { splitProps } from '../../features/online/props.ts';
import styles from '../../online.css?inline';
import fill from './fill.css?inline';
import { viewOf } from './screen.tsx';

export const View = viewOf({
  styles: [styles, fill],
  check: ({ server = '/' }) => splitProps('OnlineVersus', { server }),
  Content: ({ props, addons, header, fire }) => (
    <OnlineVersus
      server="/"
      {...props}
      header={header}
      onMatchOver={(result) => fire('kostky-matchover', result)}
    >
      {addons}
    </OnlineVersus>
  ),
});
