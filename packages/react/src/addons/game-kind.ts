// The engine does not export its tables of rule sets and modes. The types keep these two complete.
import { classic, modern, simple, type GameOptions, type Mode, type Outcome, type Rules } from '../engine.ts';

type RulesName = Extract<GameOptions['rules'], string>;
export type RulesKind = RulesName | 'custom';

const BUILT_IN_RULES: Record<RulesName, Rules> = { classic, simple, modern };

/** The figure that each mode is judged by. */
export const RANKED_BY: Record<Mode, 'score' | 'time'> = {
  endless: 'score',
  marathon: 'score',
  sprint: 'time',
  ultra: 'score',
  dig: 'time',
};

/** Whether a game's result is its time, not its score. */
export const isTimed = ({ mode, outcome }: { mode: Mode; outcome: Outcome | null }): boolean =>
  RANKED_BY[mode] === 'time' && outcome === 'goal';

export const rulesNames = (): RulesName[] => Object.keys(BUILT_IN_RULES) as RulesName[];
export const modeNames = (): Mode[] => Object.keys(RANKED_BY) as Mode[];

/** Takes options that came from the engine, which gives built-in rules by name or as its own objects. */
export function kindOf({ rules = 'classic', mode = 'endless' }: GameOptions): {
  rules: RulesKind;
  mode: Mode;
} {
  if (typeof rules === 'string') return { rules, mode };
  return { rules: rulesNames().find((name) => BUILT_IN_RULES[name] === rules) ?? 'custom', mode };
}
