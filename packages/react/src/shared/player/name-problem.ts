import { parseName, type NameLimits } from '@kostky/protocol';
import type { Translator } from '../../core.ts';
import type { PlayerWord } from './words.ts';

/** Says why the server would refuse a name, to show at its field. Gives nothing for a good name. */
export function nameProblem(
  name: string,
  limits: NameLimits,
  { t }: Translator<PlayerWord>,
): string | undefined {
  const { problem } = parseName(name, limits);
  if (!problem) return undefined;
  const isLong = problem === 'tooLong' || (problem === 'tooManyBytes' && name.length > limits.nameBytes);
  return isLong ? t('player.nameTooLong', { count: limits.nameCharacters }) : t('player.badName');
}
