import { useLayoutEffect, useMemo, type ReactElement } from 'react';
import { Tetris, useTetrisAddon, useTetrisState, type TetrisStore } from '../core.ts';
import { skinFrom, usableOptions } from './game-props.ts';
import type { GameEvents, Properties } from './types.ts';
import { useAddons } from './use-addons.tsx';
import { useMessages } from './use-messages.ts';

interface GameProps {
  host: HTMLElement;
  store: TetrisStore;
  properties: Properties;
  adopt: (css: string) => void;
}

/** Shows the site's own content in the overlay of a finished game. */
function ResultSlot(): null {
  const addon = useTetrisAddon();
  const isOver = useTetrisState(({ status }) => status === 'over');
  useLayoutEffect(() => (isOver ? addon.addToOverlay(<slot name="result" />) : undefined), [addon, isOver]);
  return null;
}

/** What the element's shadow root holds. */
export function Game({ host, store, properties, adopt }: GameProps): ReactElement {
  const { rules, mode, goal, versus, seed, startLevel, gravity, setup, skin, skinAs, ...rest } = properties;
  const options = useMemo(
    () => usableOptions({ rules, mode, goal, versus, seed, startLevel, gravity, setup }),
    [rules, mode, goal, versus, seed, startLevel, gravity, setup],
  );
  const usableSkin = useMemo(() => skinFrom(skin, skinAs), [skin, skinAs]);
  const messages = useMessages(rest.locale, rest.messages);
  const { addons, isLoading } = useAddons(properties, adopt);

  function fire<Type extends keyof GameEvents>(type: Type, detail: GameEvents[Type]['detail']): void {
    host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  return (
    <Tetris
      {...rest}
      {...options}
      store={store}
      skin={usableSkin}
      messages={messages}
      // A saved game comes first.
      autoStart={rest.autoStart && !isLoading}
      // No selector reaches out of a shadow root.
      className={host.closest('dialog') ? 'kostky-in-dialog' : undefined}
      // An empty header would still take room.
      header={host.querySelector(':scope > [slot=header]') && <slot name="header" />}
      onEvent={(event) => fire('kostky-event', event)}
      onGameOver={(result) => fire('kostky-gameover', result)}
    >
      <ResultSlot />
      {addons}
    </Tetris>
  );
}
