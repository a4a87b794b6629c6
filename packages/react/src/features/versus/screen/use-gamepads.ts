import type { Pair } from '@kostky/rules/internal';
import { cleanUpAll } from '@kostky/runtime';
import { useEffect } from 'react';
import { createAddon } from '../../../core/store/addon.ts';
import { controlsFor } from '../../../core/store/controls.ts';
import type { GameStore } from '../../../core/store/state.ts';
import { pollGamepads } from '../../gamepad/poll.ts';

/** A lone pad goes to the second player, which leaves the first the whole keyboard. */
const padsOfTwo =
  (player: number) =>
  (pads: Gamepad[]): Gamepad[] =>
    pads.length > 1 ? pads.slice(player, player + 1) : player ? pads : [];

/** Deals the gamepads out to the people at this screen. */
export function useGamepads(games: Pair<GameStore>, people: number): void {
  useEffect(() => {
    const poll = (game: GameStore, player: number): (() => void) =>
      pollGamepads(createAddon(game), controlsFor(game), people > 1 ? padsOfTwo(player) : undefined);
    return cleanUpAll(...games.slice(0, people).map(poll));
  }, [games, people]);
}
