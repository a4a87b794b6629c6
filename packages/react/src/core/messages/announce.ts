import type { GameEvent, GameState } from '@kostky/rules';
import { describeFeats, describeResult, findEvent } from './summary.ts';
import type { Translator } from './types.ts';

/** Tells a screen reader what matters in an action. It hears every event, and speaks at the first of each action. */
export function announce(region: Element, event: GameEvent, state: GameState, translator: Translator): void {
  if (event !== state.events[0]) return;
  const { t } = translator;
  const rows = findEvent(state, 'clear')?.rows;
  const text = [
    (event.type === 'start' || event.type === 'resume') && t('started'),
    event.type === 'pause' && t('paused'),
    rows && t('lineCount', { count: rows.length }),
    ...describeFeats(state, translator),
    state.outcome && t(state.outcome === 'goal' ? 'goalTitle' : 'overTitle'),
    state.outcome && describeResult(state, translator),
  ]
    .filter(Boolean)
    .join(', ');
  // The same words twice running would not be read again.
  if (text) region.textContent = region.textContent === text ? `${text}.` : text;
}
