import { readJson, savedGameSchema, type SavedGame } from './formats.ts';
import type { LocalData } from './local-data.ts';
import { freshId } from './names.ts';

const PREFIX = 'game:';

export type ListedGame = SavedGame & { name: string };

/** Where this tab stores one game. Each game has a slot of its own, so tabs need no lock. */
export interface Slot {
  /** Says whether the game is stored now. */
  write: (game: Omit<SavedGame, 'version' | 'date'>) => boolean;
  remove: () => void;
  /** Whether another tab has played on from exactly this replay, and so has all of it. */
  isOvertaken: (replay: string | null) => boolean;
  /** Takes note of what another tab stored, and says whether it emptied this slot. */
  hear: (name: string, text: string | null) => boolean;
}

const parse = (text: string | null): SavedGame | undefined => readJson(savedGameSchema(), text);

/** The saved games that can be read, the latest first. */
export function listSlots(data: LocalData): ListedGame[] {
  return data
    .names()
    .flatMap((name) => {
      const game = name.startsWith(PREFIX) && parse(data.read(name));
      return game ? [{ ...game, name }] : [];
    })
    .sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
}

/** The slot of a listed game, or a new one. */
export function openSlot(data: LocalData, listed?: ListedGame): Slot {
  let name = listed?.name ?? PREFIX + freshId();
  /** What this tab last read from the slot or wrote to it. */
  let known = listed?.replay;
  let wasOverwritten = false;

  const isOurs = (text: string | null): boolean => !!known && parse(text)?.replay === known;
  const isTheirs = (text: string | null): boolean => wasOverwritten || (text !== null && !isOurs(text));
  const isOvertaken = (replay: string | null): boolean => replay === known && isTheirs(data.read(name));

  return {
    write(game) {
      if (isOvertaken(game.replay)) return true;
      const text = data.read(name);
      if (isTheirs(text)) {
        name = PREFIX + freshId();
        wasOverwritten = false;
      } else {
        // Another tab's write may not have reached this one yet, so a tab whose game has not changed must write nothing.
        const stored = parse(text);
        if (
          stored?.replay === game.replay &&
          stored.assisted === game.assisted &&
          !game.ended &&
          !stored.ended
        )
          return true;
      }
      const saved: SavedGame = { version: 1, date: new Date().toISOString(), ...game };
      const isWritten = data.write(name, JSON.stringify(saved));
      if (isWritten) known = game.replay;
      return isWritten;
    },
    remove() {
      if (isOurs(data.read(name))) data.remove(name);
    },
    isOvertaken,
    hear(changed, text) {
      if (changed !== name) return false;
      wasOverwritten = isTheirs(text);
      return text === null;
    },
  };
}
