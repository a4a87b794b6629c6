import type { GameState } from '@kostky/rules';
import { describeFeats, describeResult } from './summary.ts';
import type { Translator } from './types.ts';

/** Tells a screen reader what matters in the events of a game's last action, and gives that text. */
export function announce(region: Element, state: GameState, translator: Translator): string {
  const { t } = translator;
  const { events } = state;
  const first = events[0]?.type;
  const text = [
    (first === 'start' || first === 'resume') && t('started'),
    first === 'pause' && t('paused'),
    ...describeFeats(events, translator).map((feat) => feat.text),
    state.outcome && t(state.outcome === 'goal' ? 'goalTitle' : 'overTitle'),
    state.outcome && describeResult(state, translator),
  ]
    .filter(Boolean)
    .join(', ');
  // A screen reader would not read the same text twice in a row.
  if (text) region.textContent = region.textContent === text ? `${text}.` : text;
  return text;
}
