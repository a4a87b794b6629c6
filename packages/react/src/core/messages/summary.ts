import type { GameEvent, GameOptions, GameState } from '@kostky/rules';
import { modeOf } from '@kostky/rules/internal';
import type { Translator } from './types.ts';

type Goal = NonNullable<GameOptions['goal']>;

export function piecesPerSecond({ pieces, elapsedMs }: GameState): number {
  return elapsedMs && (pieces * 1000) / elapsedMs;
}

/** The one figure that a finished game is judged by. */
export function describeResult(state: GameState, { t, formatTime }: Translator): string {
  return state.outcome === 'goal' && modeOf(state).rankedBy === 'time'
    ? t('finalTime', { time: formatTime(state.elapsedMs) })
    : t('finalScore', { score: state.score });
}

/** A site's own goal in words, such as „Cíl: 5 000 bodů nebo 2:00,00“. */
export function describeGoal({ lines, score, pieces, ms }: Goal, { t, formatTime }: Translator): string {
  const parts = [
    lines && t('lineCount', { count: lines }),
    score && t('pointCount', { count: score }),
    pieces && t('pieceCount', { count: pieces }),
    ms && formatTime(ms),
  ];
  return t('goalText', { goal: parts.filter(Boolean).join(` ${t('goalOr')} `) });
}

export interface Feat {
  kind: 'spin' | 'lines' | 'bonus';
  text: string;
}

/** What one action did that is worth a caption or a word from a screen reader. */
export function describeFeats(events: readonly GameEvent[], { t }: Translator): Feat[] {
  const feats: Feat[] = [];
  const add = (kind: Feat['kind'], text: string): number => feats.push({ kind, text });
  for (const event of events) {
    if (event.type === 'lock' && event.spin !== 'none')
      add('spin', t(event.spin === 'mini' ? 'miniSpin' : 'spin'));
    if (event.type === 'levelUp') add('bonus', t('levelUp', { level: event.level }));
    if (event.type !== 'clear') continue;
    add('lines', t('lineCount', { count: event.rows.length }));
    if (event.backToBack) add('bonus', t('backToBack'));
    if (event.combo) add('bonus', t('combo', { count: event.combo }));
    if (event.perfect) add('bonus', t('perfect'));
  }
  return feats;
}
