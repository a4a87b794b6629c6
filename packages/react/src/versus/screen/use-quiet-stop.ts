import { useEffect } from 'react';
import { isLive } from '../../addons/live.ts';
import { useTetrisAddon, useTetrisMessages, useTetrisState } from '../../core.ts';

/** A match stops the winner's game with no event, so the root's live region would go on saying that it runs. */
export function useQuietStop(): void {
  const addon = useTetrisAddon();
  const started = useTetrisMessages().t('started');
  const isRunning = useTetrisState(isLive);

  useEffect(() => {
    if (isRunning) return;
    const region = addon.getRoot()?.querySelector(':scope > [aria-live]');
    if (region?.textContent?.startsWith(started)) region.textContent = '';
  }, [addon, isRunning, started]);
}
