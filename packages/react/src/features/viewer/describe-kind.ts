import type { Translator } from '../../core.ts';
import { GOAL_PARTS, type Kind } from '../../shared/game/game-kind.ts';
import type { ViewerWord } from './words.ts';

const GOAL_WORDS = {
  lines: 'replay.goalLines',
  score: 'replay.goalScore',
  pieces: 'replay.goalPieces',
  ms: 'replay.goalTime',
} as const;

/** Names a mode, and the goal that replaces the mode's own. */
export function describeAim({ mode, goal }: Kind, { t, formatTime }: Translator<ViewerWord>): string {
  if (!goal) return t(`replay.${mode}`);
  const parts = GOAL_PARTS.flatMap((part) => {
    const count = goal[part];
    return count ? [t(GOAL_WORDS[part], { count, time: formatTime(count).replace(/\D00$/, '') })] : [];
  });
  const text = t('replay.goal', { goal: parts.join(' / ') });
  // "Endless" beside a goal would contradict it.
  return mode === 'endless' ? text : `${t(`replay.${mode}`)} · ${text}`;
}

export const describeKind = (kind: Kind, translator: Translator<ViewerWord>): string =>
  `${describeAim(kind, translator)} · ${translator.t(`replay.${kind.rules}`)}`;
