import type { ReactElement } from 'react';
import { useSite } from './Site.tsx';

/** What the list of keys is to a keyboard. Only a touch screen shows it. */
export function Gestures({ hold = false }: { hold?: boolean }): ReactElement {
  const { words } = useSite();
  return (
    <p className="gestures">
      {words.gestures} {hold && words.holdGesture}
    </p>
  );
}
