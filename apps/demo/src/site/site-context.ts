import { createContext, useContext } from 'react';
import type { Look } from './look.ts';
import type { Words } from './words.ts';

interface SiteView extends Look {
  isDark: boolean;
  words: Words;
}

export const SiteContext = createContext<SiteView | null>(null);

export const useSite = (): SiteView => useContext(SiteContext)!;
