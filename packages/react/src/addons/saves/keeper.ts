import type { TetrisAddon, TetrisControls } from '../../core.ts';
import { gameOptions, type ResolvedOptions } from '../../engine.ts';
import { isUnderWay } from '../live.ts';
import { readJson, savedGameSchema, type SavedGame } from './formats.ts';
import { freshId } from './names.ts';
import { resumeReplay } from './resume.ts';
import type { Shelf } from './shelf.ts';

const GAME = 'game:';

/** Where the current game is stored. Each game has a slot of its own, so tabs need no lock. */
interface Slot {
  name: string;
  /** The same object throughout one game. */
  game: ResolvedOptions;
  /** What this tab last read from the slot or wrote to it. */
  replay?: string;
  /** Another tab has played on from `replay`. */
  overtaken?: boolean;
  /** The game has outgrown a replay; its last save stays. */
  outgrown?: boolean;
}

/** Keeps the player's unfinished game on a shelf. */
export interface Keeper {
  /** The saved games that can be read, the latest first. */
  list: () => (SavedGame & { name: string })[];
  /** Brings back the latest saved game, unless the player is in the middle of one. */
  restore: () => void;
  save: () => void;
  /** Removes the save of a game that has ended or been replaced. Cheap enough for each tick. */
  tidy: () => void;
  /** Takes note of what another tab did to the shelf. */
  hear: (name: string, text: string | null) => void;
}

export function createKeeper(
  addon: TetrisAddon,
  controls: TetrisControls,
  shelf: Shelf,
  onOutgrown: () => void,
): Keeper {
  let slot: Slot | undefined;

  const readGame = (text: string | null): SavedGame | undefined => readJson(savedGameSchema(), text);
  const isOurs = (text: string | null): boolean => !!slot?.replay && readGame(text)?.replay === slot.replay;
  const isInGame = (): boolean => isUnderWay(controls.getState(), addon.getSession());

  function write(name: string, replay: string): boolean {
    const { assisted } = addon.getSession();
    const game: SavedGame = { version: 1, date: new Date().toISOString(), replay, assisted };
    return shelf.write(name, JSON.stringify(game));
  }

  function list(): ReturnType<Keeper['list']> {
    return shelf
      .names()
      .flatMap((name) => {
        const game = name.startsWith(GAME) && readGame(shelf.read(name));
        return game ? [{ ...game, name }] : [];
      })
      .sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
  }

  function restore(): void {
    for (const { name, replay, assisted } of list()) {
      if (isInGame()) return;
      if (resumeReplay(addon, replay, assisted)) {
        slot = { name, game: gameOptions(controls.getState()), replay };
      }
    }
  }

  function tidy(): void {
    const state = controls.getState();
    const isCurrent = gameOptions(state) === slot?.game;
    if (!slot || (isCurrent && !state.outcome)) return;
    if (isOurs(shelf.read(slot.name))) {
      // The last write tells a tab with a copy of this game that it was played out, and not thrown away.
      if (isCurrent) write(slot.name, controls.getReplay() ?? '');
      shelf.remove(slot.name);
    }
    slot = undefined;
  }

  function save(): void {
    tidy();
    if (!isInGame() || slot?.outgrown) return;
    slot ??= { name: GAME + freshId(), game: gameOptions(controls.getState()) };
    const replay = controls.getReplay();
    if (replay === null) {
      slot.outgrown = true;
      return onOutgrown();
    }

    const text = shelf.read(slot.name);
    if (slot.overtaken || (text !== null && !isOurs(text))) {
      // The slot is another tab's now. That tab has all of this game, unless it went on here as well.
      if (replay === slot.replay) return;
      slot = { name: GAME + freshId(), game: slot.game };
    }
    if (write(slot.name, replay)) slot.replay = replay;
  }

  function hear(name: string, text: string | null): void {
    if (name !== slot?.name) return;
    if (text === null) save();
    else if (!isOurs(text)) slot.overtaken = true;
  }

  return { list, restore, save, tidy, hear };
}
