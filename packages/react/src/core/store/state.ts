import type {
  Channels,
  Cleanup,
  Commands,
  Keys,
  Listener,
  Play,
  Policy,
  Request,
  Runtime,
} from '@kostky/runtime';
import type { ReactNode } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import type { KeyBindings } from '../preferences/keys.ts';
import type { PreferenceChanges } from '../preferences/preferences.ts';
import type { OptionSources } from './next-game.ts';
import type { BoardLayer, KeyClaim } from './types.ts';

export interface KeyedNode {
  key: number;
  node: ReactNode;
}

/** What add-ons have added. */
export interface Additions {
  claims: KeyClaim[];
  /** While there is one, keys go to these and not to the game. */
  keyListeners: ((key: string, event: KeyboardEvent) => void)[];
  layers: BoardLayer[];
  overlayNodes: KeyedNode[];
  figureNodes: KeyedNode[];
  resultNodes: KeyedNode[];
}

/** What the page keeps beside a game. */
export interface PageState extends Additions {
  optionSources: OptionSources;
  /** The site's preferences, once a provider has given them. */
  defaults: PreferenceChanges | null;
  /** The player's. */
  changes: PreferenceChanges;
  countdownMs: number;
  root: HTMLElement | null;
  /** For two players at one keyboard. They override the player's own, and add-ons claim none. */
  sharedKeys: KeyBindings | null;
  /** The unfinished game that the player can still go back to. */
  leftGame: Play | null;
  /** When the last game ended, by the runtime's clock. */
  endedAt: number;
  /** When the public controls last made a move, so that a site's own button is not taken for leaving the game. */
  calledAt: number;
}

export interface StoreState extends Play, PageState {
  policy: Policy;
  /** Time passes only while a provider is mounted. */
  isRunning: boolean;
}

/** The only ways to change the store. A `time` is that of an input, by the runtime's clock; the default is now. */
export interface Actions extends Keys, Omit<Commands, 'request' | 'restore' | 'replaceReady'> {
  /** Starts, resumes or restarts for the player, after the countdown if there is one. */
  request: (request: Request) => void;
  /** Returns to the game that was left. */
  goBack: () => void;
  /** Sets options for the next game; they apply at once while the game is ready. */
  configure: (sources: OptionSources) => void;
  /** Takes the site's preferences. One that has changed overrides what the player chose before. */
  setDefaults: (defaults: PreferenceChanges) => void;
  setChanges: (changes: PreferenceChanges) => void;
  set: (changes: Partial<PageState>) => void;
  add: <List extends keyof Additions>(list: List, item: Additions[List][number]) => Cleanup;
}

export type ReadableStore = Omit<StoreApi<StoreState>, 'setState'>;

/** One game of a runtime, as its components see it. */
export interface GameStore extends ReadableStore {
  runtime: Runtime;
  /** The game's place in the runtime. */
  index: number;
  /** For whatever does not show the piece's place or the time. */
  slow: ReadableStore;
  actions: Actions;
  on: <Channel extends keyof Channels>(channel: Channel, listener: Listener<Channel>) => Cleanup;
}
