import { useEffect, useMemo, type ReactElement } from 'react';
import { useTetrisAddon, useTetrisControls, useTetrisMessages } from '../../core.ts';
import { OverlayAlert } from '../OverlayAlert.tsx';
import type { StorageStore, Trouble } from './storage-state.ts';

const WORDS = {
  cs: {
    'saves.blocked':
      'Prohlížeč nedovolil uložit data. Hrát můžete dál, ale hra ani výsledky se nemusí zachovat.',
    'saves.outgrown': 'Tato hra je už na uložení příliš dlouhá. Hrát můžete dál.',
  },
  en: {
    'saves.blocked':
      'The browser refused to save. You can play on, but your game and results may not be kept.',
    'saves.outgrown': 'This game has grown too long to save. You can play on.',
  },
};

/** Stays until the player has had a break in which to read it, and plays on. */
export function TroubleNote({ store, trouble }: { store: StorageStore; trouble: Trouble }): ReactElement {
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
