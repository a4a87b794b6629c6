import { useEffect, useMemo, type ReactElement } from 'react';
import { useTetrisAddon, useTetrisControls, useTetrisMessages } from '../../core.ts';
import { OverlayAlert } from '../../shared/controls/OverlayAlert.tsx';
import type { StorageProblem, StorageStore } from './storage-state.ts';
import { WORDS } from './words.ts';

/** Stays until the player has had a break in which to read it, and plays on. */
export function StorageWarning({
  store,
  trouble,
}: {
  store: StorageStore;
  trouble: StorageProblem;
}): ReactElement {
  const addon = useTetrisAddon();
  const controls = useTetrisControls();
  const text = useTetrisMessages(WORDS).t(`saves.${trouble}`);

  useEffect(() => {
    let hadBreak = false;
    function follow(): void {
      if (addon.getSession().driver !== 'player') return;
      if (controls.getState().status !== 'playing') hadBreak = true;
      else if (hadBreak) store.setState({ trouble: undefined });
    }
    follow();
    return addon.subscribe(follow);
  }, [addon, controls, store, trouble]);

  const note = useMemo(() => <div className="kostky-tile kostky-minor">{text}</div>, [text]);
  return <OverlayAlert>{note}</OverlayAlert>;
}
