import { useEffect, type ReactElement, type ReactNode } from 'react';
import {
  useTetrisAddon,
  useTetrisControls,
  useTetrisPreferences,
  type PreferenceChanges,
} from '../../../core.ts';
import { listen } from '../../../core/dom/listen.ts';
import { useGameView } from '../../../core/hooks/context.ts';
import { useLatest } from '../../../core/hooks/react-tools.ts';
import { Narration } from '../../narration/Narration.tsx';
import { TrainerRoot } from '../../training/trainer/TrainerRoot.tsx';

interface InnerGameProps {
  screen: ReactNode;
  /** Hears Esc. */
  onBack: () => void;
}

function Arrival({ changes, onBack }: { changes: PreferenceChanges; onBack: () => void }): null {
  const addon = useTetrisAddon();
  const controls = useTetrisControls();
  const { setChanges } = useTetrisPreferences();
  const back = useLatest(onBack);

  useEffect(() => setChanges(changes), [setChanges, changes]);
  useEffect(() => {
    const root = addon.getRoot()!;
    controls.focus();
    root.scrollIntoView?.({ block: 'nearest' });
    return listen(root, {
      keydown(event) {
        if (event.key !== 'Escape') return;
        // A dialog around the game stays open.
        event.preventDefault();
        event.stopPropagation();
        back.current();
      },
    });
  }, [addon, controls, back]);
  return null;
}

/** A game that a button has opened inside another screen, with that one's words, look and keys. It takes focus. */
export function InnerGame({ screen, onBack }: InnerGameProps): ReactElement {
  const { locale, store, reportError } = useGameView();
  const { changes } = useTetrisPreferences();
  const { theme, keys, handling, ghost, patterns } = store.getState().defaults ?? {};
  return (
    <TrainerRoot
      {...{ theme, keys, handling, ghost, patterns }}
      className="kostky-coach-game"
      {...{ locale, screen }}
      onError={reportError}
    >
      <Arrival {...{ changes, onBack }} />
      <Narration />
    </TrainerRoot>
  );
}
