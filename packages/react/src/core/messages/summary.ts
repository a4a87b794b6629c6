import type { GameEvent, GameState } from '@kostky/rules';
import { modeOf } from '@kostky/rules/internal';
import type { Translator } from './types.ts';

export function piecesPerSecond({ pieces, elapsedMs }: GameState): number {
  return elapsedMs && (pieces * 1000) / elapsedMs;
}

/** The one figure that a finished game is judged by. */
export function describeResult(state: GameState, { t, formatTime }: Translator): string {
  return state.outcome === 'goal' && modeOf(state).rankedBy === 'time'
    ? t('finalTime', { time: formatTime(state.elapsedMs) })
    : t('finalScore', { score: state.score });
}

export function findEvent<Type extends GameEvent['type']>(
  state: GameState,
  type: Type,
): (GameEvent & { type: Type }) | undefined {
  return state.events.find((event): event is GameEvent & { type: Type } => event.type === type);
}

/** What the last action did that is worth a caption on the board or a word from a screen reader. */
export function describeFeats(state: GameState, { t }: Translator): string[] {
  const spin = findEvent(state, 'lock')?.spin;
  const clear = findEvent(state, 'clear');
  return [
    spin === 'mini' && t('miniSpin'),
    spin === 'full' && t('spin'),
    clear?.backToBack && t('backToBack'),
    clear?.combo && t('combo', { count: clear.combo }),
    clear?.perfect && t('perfect'),
    findEvent(state, 'levelUp') && t('levelUp', { level: state.level }),
  ].filter(Boolean) as string[];
}
