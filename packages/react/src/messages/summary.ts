import type { GameEvent, GameState } from '@kostky/engine';
import { modeOf } from '@kostky/engine/internal';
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

/** What is worth a caption on the board or a word from a screen reader. */
export function describeFeats(event: GameEvent, { t }: Translator): string[] {
  const feats =
    event.type === 'levelUp'
      ? [t('levelUp', { level: event.level })]
      : event.type === 'lock'
        ? [event.spin !== 'none' && t(event.spin === 'mini' ? 'miniSpin' : 'spin')]
        : event.type === 'clear'
          ? [
              event.backToBack && t('backToBack'),
              event.combo > 0 && t('combo', { count: event.combo }),
              event.perfect && t('perfect'),
            ]
          : [];
  return feats.filter((feat) => feat !== false);
}
