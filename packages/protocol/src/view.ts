// What every page of a room knows about it. It never holds the room's code, since a stream gets it too.
import type { Match, Player } from '@kostky/rules';
import type { Aim, Pair } from '@kostky/rules/internal';

export const GROUP_FORMATS = ['battle', 'race', 'knockout'] as const;
export const FORMATS = ['duel', ...GROUP_FORMATS] as const;
export type Format = (typeof FORMATS)[number];

export const MAX_PLAYERS = 100;
export const MAX_BOTS = 20;
export const MAX_BOT_STRENGTH = 5;
export const MAX_TEAMS = 4;

/** The goals that a host can pick for a race, as game options. */
export const RACE_GOALS = {
  rows20: { mode: 'sprint', goal: { lines: 20 } },
  rows40: { mode: 'sprint' },
  minutes2: { mode: 'ultra' },
  score5000: { goal: { score: 5000 } },
} as const;

/** What the host has picked for the next round. */
export interface Setup {
  format: Format;
  /** For a race. */
  rules: 'modern' | 'classic';
  goal: keyof typeof RACE_GOALS;
  /** For a battle: 0, or 2 to 4. */
  teams: number;
  /** The rounds that win a duel. */
  firstTo: number;
}

/** `playing` includes the countdown. `roundOver` is the break within a duel or a knock-out. */
export type Phase = 'waiting' | 'playing' | 'roundOver' | 'over';

/** While a player is `behind` or has `dropped`, the room plays their game for them. */
export type Presence = 'here' | 'behind' | 'dropped' | 'left';

/** Why a player's game or duel was ended. */
export type Foul = 'impossible' | 'ahead' | 'absent' | 'left';

export interface SeatView {
  /** Empty if the player gave none. */
  name: string;
  presence: Presence;
  /** For a duel, or for a rematch. */
  isReady: boolean;
  /** A host may only watch. */
  plays: boolean;
  team: number | null;
  points: number;
  /** Only a bot has one. */
  strength?: number;
}

/** A player in the present round, or in the one that has just ended. */
export interface EntrantView {
  /** Set once they have finished or are out. */
  place?: number;
  /** The rest is only in a battle. */
  team?: number | null;
  aim?: Aim;
  received?: number;
  attacker?: number | null;
  knockouts?: number;
}

export interface DuelView extends Pick<Match, 'wins' | 'rounds' | 'winner'> {
  seats: Pair<number>;
  phase: Exclude<Phase, 'waiting'>;
  firstTo: number;
  forfeit: { player: Player; foul: Foul } | null;
  /** For each player who has dropped, the whole seconds left to return in. */
  secondsToReturn: Pair<number | null>;
}

export interface PairingView {
  /** The second is `null` for a bye. */
  seats: readonly [number, number | null];
  winner: number | null;
}

export interface Standing {
  seat: number;
  place: number;
  name: string;
  team: number | null;
  /** One for each player who was beaten. */
  points: number;
  /** What the place was earned with, as far as the format has it. */
  figures: { elapsedMs?: number; score?: number; lines?: number; knockouts?: number };
}

export interface ResultView {
  format: Format;
  /** Best first. */
  standings: readonly Standing[];
  /** A duel's, unless it has outgrown the format. */
  record: string | null;
}

export interface RoomView {
  setup: Setup;
  phase: Phase;
  /** Counts the room's matches from 1. */
  matchNumber: number;
  /** The host's seat. A duel and an owner's room have none. */
  host: number | null;
  /** Who may start rounds while the host is away. */
  deputy: number | null;
  /** An owner's room starts by itself with so many players, and plays one match. */
  startWith: number | null;
  isLocked: boolean;
  /** Whether the room or the server has no place for another bot. */
  hasBotLimit: boolean;
  watchers: number;
  /** By seat. Seats are numbered in the order of joining, and no number is used twice. */
  seats: Readonly<Record<number, SeatView>>;
  entrants: Readonly<Record<number, EntrantView>>;
  /** The one duel, or those of a knock-out's present stage. */
  duels: Readonly<Record<number, DuelView>>;
  /** A knock-out's stages so far. */
  bracket: readonly (readonly PairingView[])[] | null;
  result: ResultView | null;
  /** Set once `/api/matches/:id` answers for the result. */
  matchId: string | null;
}

const LISTS = ['seats', 'entrants', 'duels'] as const;
type List = (typeof LISTS)[number];

/** The fields that have changed. Its lists have only the changed items, and `null` for one that is gone. */
export type ViewPatch = Partial<
  Omit<RoomView, List> & { [Name in List]: Record<number, RoomView[Name][number] | null> }
>;

const differs = (one: unknown, other: unknown): boolean =>
  one !== other && JSON.stringify(one) !== JSON.stringify(other);

type Fields = Record<string, unknown>;

function diff(before: Fields, after: Fields, lists: readonly string[] = []): Fields | undefined {
  let patch: Fields | undefined;
  for (const name of Object.keys({ ...before, ...after })) {
    const changes = lists.includes(name) && diff(before[name] as Fields, after[name] as Fields);
    if (changes) (patch ??= {})[name] = changes;
    else if (changes === false && differs(before[name], after[name]))
      (patch ??= {})[name] = after[name] ?? null;
  }
  return patch;
}

/** Gives nothing if the views are the same. */
export const diffViews = (before: RoomView, after: RoomView): ViewPatch | undefined =>
  diff({ ...before }, { ...after }, LISTS);

export function patchView(view: RoomView, patch: ViewPatch): RoomView {
  const lists = LISTS.filter((name) => patch[name]).map((name) => {
    const items = Object.entries({ ...view[name], ...patch[name] });
    return [name, Object.fromEntries(items.filter(([, item]) => item))];
  });
  return { ...view, ...patch, ...Object.fromEntries(lists) };
}
