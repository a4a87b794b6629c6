import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useGameView } from '../hooks/context.ts';
import { useTetrisMessages } from '../hooks/use-messages.ts';
import { GO_BACK_WORDS } from '../messages/words.ts';
import { GO_BACK_KEY } from '../preferences/keys.ts';
import { Button } from './Button.tsx';
import { TAKE_BACK_ICON } from './icons.ts';

/** Leads back to a game that was left unfinished, until the player has gone on with the new one. */
export function GoBackOffer(): ReactElement | null {
  const { store, controls } = useGameView();
  const { t } = useTetrisMessages(GO_BACK_WORDS);
  const isShown = useStore(store.slow, ({ leftGame, policy }) => !!leftGame && policy.hasResult);

  function goBack(): void {
    store.actions.goBack();
    controls.focus();
  }

  return isShown ? (
    <div role="status" className="kostky-offer">
      <Button
        className="kostky-primary"
        icon={TAKE_BACK_ICON}
        aria-keyshortcuts={GO_BACK_KEY}
        onClick={goBack}
      >
        {t('saves.goBack')}
      </Button>
    </div>
  ) : null;
}
