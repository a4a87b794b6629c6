// The engine does not export its tables of rule sets and modes. The types keep these two complete.
import {
  classic,
  modern,
  rankedBy,
  simple,
  type GameOptions,
  type Mode,
  type Outcome,
  type Rules,
} from '../../engine.ts';

type RulesName = Extract<GameOptions['rules'], string>;
export type RulesKind = RulesName | 'custom';
export type Goal = NonNullable<GameOptions['goal']>;

/** Games of one kind are ranked against each other. */
export interface Kind {
  rules: RulesKind;
  mode: Mode;
  goal?: Goal;
}

const BUILT_IN_RULES: Record<RulesName, Rules> = { classic, simple, modern };
const MODES: Record<Mode, true> = { endless: true, marathon: true, sprint: true, ultra: true, dig: true };

export const GOAL_PARTS = ['lines', 'score', 'pieces', 'ms'] as const;

export const rulesNames = (): RulesName[] => Object.keys(BUILT_IN_RULES) as RulesName[];
export const modeNames = (): Mode[] => Object.keys(MODES) as Mode[];

export const ranksByTime = ({ mode, goal }: Kind): boolean => rankedBy({ mode, goal }) === 'time';

/** Whether a game's result is its time, not its score. */
export const isTimed = (game: Kind & { outcome: Outcome | null }): boolean =>
  game.outcome === 'goal' && ranksByTime(game);

/** The same text for every game with one mode and goal. It is stored, so it must not change. */
export const aimOf = ({ mode, goal }: Kind): string =>
  goal ? `${mode}:${GOAL_PARTS.map((part) => goal[part]).join()}` : mode;

/** Takes options that came from the engine, which gives built-in rules by name or as its own objects. */
export function kindOf({ rules = 'classic', mode = 'endless', goal }: GameOptions): Kind {
  const name = typeof rules === 'string' ? rules : rulesNames().find((it) => BUILT_IN_RULES[it] === rules);
  return { rules: name ?? 'custom', mode, ...(goal && { goal }) };
}
