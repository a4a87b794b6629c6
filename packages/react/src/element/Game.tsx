import { useLayoutEffect, type ReactElement } from 'react';
import { Tetris, useTetrisAddon, useTetrisState, type TetrisStore } from '../core.ts';
import { createGame } from '../engine.ts';
import type { ViewProps } from './element.tsx';
import { useAddons } from './use-addons.tsx';
import { useMessages } from './use-messages.ts';
import { useSkin } from './use-skin.ts';
import { useUsable } from './use-usable.ts';

/** No selector reaches out of a shadow root. */
export const dialogClass = (host: HTMLElement): string | undefined =>
  host.closest('dialog') ? 'kostky-in-dialog' : undefined;

/** An empty header would still take room. */
export const headerSlot = (host: HTMLElement): ReactElement | null =>
  host.querySelector(':scope > [slot=header]') && <slot name="header" />;

/** Shows the site's own content in the overlay of a finished game. */
function ResultSlot(): null {
  const addon = useTetrisAddon();
  const isOver = useTetrisState(({ status }) => status === 'over');
  useLayoutEffect(() => (isOver ? addon.addToOverlay(<slot name="result" />) : undefined), [addon, isOver]);
  return null;
}

/** What the element's shadow root holds. */
export function Game({
  host,
  store,
  properties,
  adopt,
  fire,
}: ViewProps & { store: TetrisStore }): ReactElement {
  const { rules, mode, goal, versus, seed, startLevel, gravity, setup, skin, skinAs, ...rest } = properties;
  const options = useUsable(
    host,
    { rules, mode, goal, versus, seed, startLevel, gravity, setup },
    createGame,
  );
  const usableSkin = useSkin(host, skin, skinAs);
  const messages = useMessages(host, rest.locale, rest.messages);
  const { addons, isLoading } = useAddons(host, properties, adopt);

  return (
    <Tetris
      {...rest}
      {...options}
      store={store}
      skin={usableSkin}
      messages={messages}
      // A saved game comes first.
      autoStart={rest.autoStart && !isLoading}
      className={dialogClass(host)}
      header={headerSlot(host)}
      onEvent={(event) => fire('kostky-event', event)}
      onGameOver={(result) => fire('kostky-gameover', result)}
    >
      <ResultSlot />
      {addons}
    </Tetris>
  );
}
