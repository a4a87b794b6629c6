import { useCallback, useEffect, type ReactElement } from 'react';
import { useTetrisAddon, useTetrisControls, useTetrisMessages } from '../../core.ts';
import { Button } from '../Button.tsx';
import { TAKE_BACK_ICON } from '../icons.ts';
import { listen } from '../listen.ts';
import type { EndedGame } from './saved-games.ts';
import type { StorageStore } from './storage-state.ts';
import { WORDS } from './words.ts';

const OFFER_MS = 8000;
/** The settings never bind it, so it is free in every game. */
const KEY = 'Backspace';

/** For a few seconds after a game was left, takes the player back to it. */
export function GoBackOffer({ store, game }: { store: StorageStore; game: EndedGame }): ReactElement {
  const addon = useTetrisAddon();
  const controls = useTetrisControls();
  const { t } = useTetrisMessages(WORDS);

  const goBack = useCallback(() => {
    store.setState({ leftGame: undefined });
    store.getState().storage!.games.resume(game);
    controls.focus();
  }, [controls, store, game]);

  useEffect(() => {
    const timer = setTimeout(() => store.setState({ leftGame: undefined }), OFFER_MS);
    return () => clearTimeout(timer);
  }, [store, game]);

  useEffect(() => {
    const root = addon.getRoot();
    if (!root) return;
    return listen(root, ['keydown'], (event) => {
      if (event.target === root && (event as KeyboardEvent).key === KEY) goBack();
    });
  }, [addon, goBack]);

  return (
    <div role="status" className="kostky-offer">
      <Button className="kostky-primary" icon={TAKE_BACK_ICON} aria-keyshortcuts={KEY} onClick={goBack}>
        {t('saves.goBack')}
      </Button>
    </div>
  );
}
