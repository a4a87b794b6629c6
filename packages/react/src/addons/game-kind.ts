import { classic, modern, simple, type GameOptions, type Mode } from '../engine.ts';

export const RULES_KINDS = ['classic', 'simple', 'modern', 'custom'] as const;
export type RulesKind = (typeof RULES_KINDS)[number];

/** The figure that each mode is judged by. */
export const RANKED_BY: Record<Mode, 'score' | 'time'> = {
  endless: 'score',
  marathon: 'score',
  sprint: 'time',
  ultra: 'score',
  dig: 'time',
};

/** Takes options that came from the engine, which gives built-in rules by name or as its own objects. */
export function kindOf({ rules = 'classic', mode = 'endless' }: GameOptions): {
  rules: RulesKind;
  mode: Mode;
} {
  if (typeof rules === 'string') return { rules, mode };
  return { rules: RULES_KINDS[[classic, simple, modern].indexOf(rules)] ?? 'custom', mode };
}
