import { createContext, useContext } from 'react';
import type { TetrisAddon } from '../../core.ts';

/** A match gives its add-ons the first game, and through this the second. */
export const RivalContext = /* @__PURE__ */ createContext<TetrisAddon | undefined>(undefined);

export const useRival = (): TetrisAddon | undefined => useContext(RivalContext);
