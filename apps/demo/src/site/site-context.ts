import type { TetrisProps } from 'kostky';
import { createContext, useContext } from 'react';
import type { Words } from '../words/cs.ts';
import type { Look } from './look.ts';

interface SiteView {
  /** The props that every game and viewer takes from the site. */
  look: Look & Pick<TetrisProps, 'messages'>;
  isDark: boolean;
  words: Words;
}

export const SiteContext = createContext<SiteView | null>(null);

export const useSite = (): SiteView => useContext(SiteContext)!;
