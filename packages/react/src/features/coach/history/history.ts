// What reviews leave in the browser; docs/addons.md describes it. A released version only gains optional fields.
import type { FullReview } from '@kostky/analysis/internal';
import { PIECE_TYPES } from '@kostky/rules/internal';
import { cleanUpAll, type Cleanup } from '@kostky/runtime';
import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { listen } from '../../../core/dom/listen.ts';
import { openLocalData } from '../../../shared/storage/local-data.ts';
import { exerciseOf, type Exercise } from '../exercise/exercise.ts';
import { isMistake, momentsOf } from '../parts/moments.ts';
import { faultOf } from './faults.ts';

const NAME = 'reviews';
/** Beyond these, the oldest go. */
const [MAX_GAMES, MAX_MISTAKES] = [500, 200];
const MISTAKES_A_GAME = 3;

export interface ReviewedGame {
  /** From `keyOf`. */
  key: string;
  accuracy: number;
  /** The sum of the costs of each kind of fault. */
  costs: Record<string, number>;
}

export interface Mistake extends Exercise {
  fault: string;
}

/** Both lists have the oldest first. A mistake leaves its list once it is solved. */
interface Stored {
  version: 1;
  games: ReviewedGame[];
  mistakes: Mistake[];
}

export interface HistoryState extends Stored {
  /** The browser refuses to store it, so it lasts for the visit. */
  isBlocked: boolean;
}

export interface History {
  store: StoreApi<HistoryState>;
  /** Reads what is stored, and follows other tabs. */
  mount: (view: Window) => Cleanup;
  /** Keeps a game's figures and its worst mistakes, unless it has them. */
  add: (replay: string, review: FullReview) => void;
  solve: (mistake: Mistake) => void;
  /** Sends a mistake to the end of the queue. */
  postpone: (mistake: Mistake) => void;
}

/** A replay ends in its checksum. */
export const keyOf = (replay: string): string => replay.slice(-16);

function schema(): v.GenericSchema<Stored> {
  const whole = v.pipe(v.number(), v.integer());
  const piece = v.object({
    type: v.picklist(PIECE_TYPES),
    rotation: v.picklist([0, 1, 2, 3]),
    x: whole,
    y: whole,
  });
  return v.looseObject({
    version: v.literal(1),
    games: v.array(
      v.looseObject({ key: v.string(), accuracy: v.number(), costs: v.record(v.string(), v.number()) }),
    ),
    mistakes: v.array(
      v.looseObject({
        position: v.string(),
        own: piece,
        better: piece,
        holds: v.boolean(),
        fault: v.string(),
      }),
    ),
  });
}

function costsOf(review: FullReview): ReviewedGame['costs'] {
  const costs: ReviewedGame['costs'] = {};
  for (const { advice, cost } of momentsOf(review)) {
    const fault = faultOf(advice);
    costs[fault] = Math.round(100 * ((costs[fault] ?? 0) + cost)) / 100;
  }
  return costs;
}

/** The worst of each kind come first, so that every kind that `Progress` names has something to practise. */
function mistakesOf(review: FullReview): Mistake[] {
  const worst = momentsOf(review)
    .filter(isMistake)
    .sort((a, b) => b.cost - a.cost)
    .map((moment) => ({ moment, fault: faultOf(moment.advice) }));
  const ofEachKind = worst.filter(
    ({ fault }, index) => worst.findIndex((it) => it.fault === fault) === index,
  );
  return [...new Set([...ofEachKind, ...worst])]
    .slice(0, MISTAKES_A_GAME)
    .map(({ moment, fault }) => ({ ...exerciseOf(moment), fault }));
}

const without = (mistakes: Mistake[], gone: Mistake[]): Mistake[] =>
  mistakes.filter(({ position }) => !gone.some((it) => it.position === position));

export function createHistory(storageKey: string): History {
  const store = createStore<HistoryState>(() => ({ version: 1, games: [], mistakes: [], isBlocked: false }));
  let data: ReturnType<typeof openLocalData> | undefined;

  function catchUp(): void {
    if (!store.getState().isBlocked) store.setState(data?.readValue(NAME, schema()) ?? {});
  }

  function change(update: (stored: Stored) => Partial<Stored>): void {
    catchUp();
    store.setState(update);
    const { isBlocked: _, ...stored } = store.getState();
    data?.writeValue(NAME, schema(), stored);
  }

  return {
    store,
    mount(view) {
      data = openLocalData(view, storageKey, () => store.setState({ isBlocked: true }));
      catchUp();
      // A page in the back-forward cache hears no storage events.
      return cleanUpAll(
        data.watch((name) => name === NAME && catchUp()),
        listen(view, { pageshow: catchUp }),
      );
    },
    add: (replay, review) =>
      change(({ games, mistakes }) => {
        const key = keyOf(replay);
        if (games.some((game) => game.key === key)) return {};
        const found = mistakesOf(review);
        return {
          games: [...games, { key, accuracy: review.accuracy, costs: costsOf(review) }].slice(-MAX_GAMES),
          mistakes: [...without(mistakes, found), ...found].slice(-MAX_MISTAKES),
        };
      }),
    solve: (mistake) => change(({ mistakes }) => ({ mistakes: without(mistakes, [mistake]) })),
    postpone: (mistake) =>
      change(({ mistakes }) => {
        const others = without(mistakes, [mistake]);
        return { mistakes: others.length < mistakes.length ? [...others, mistake] : others };
      }),
  };
}
