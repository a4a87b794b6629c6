import { useState } from 'react';
import { useTetrisAddon } from '../../core.ts';
import { gameWindow } from '../game/page.ts';

interface Copying {
  /** The whole text, for a player who has to copy it. */
  text: string;
  /** What became of the last try to copy this text. */
  outcome?: 'done' | 'refused';
}

/** Copies `text`, or with `url` the link that it makes from that address, which may be relative. */
export function useCopy(text: string, url?: string): [copy: () => Promise<void>, last: Copying] {
  const addon = useTetrisAddon();
  const [last, setLast] = useState<Copying & { given: string }>();

  async function copy(): Promise<void> {
    const { document, navigator } = gameWindow(addon);
    const whole = url === undefined ? text : new URL(text, new URL(url, document.baseURI)).href;
    try {
      await navigator.clipboard.writeText(whole);
      setLast({ given: text, text: whole, outcome: 'done' });
    } catch {
      setLast({ given: text, text: whole, outcome: 'refused' });
    }
  }

  return [copy, last?.given === text ? last : { text }];
}
