import type { GameEvent } from '@kostky/rules';
import { checkOneOf, refuse } from './check-props.ts';

const EVENT_TYPES: GameEvent['type'][] = [
  ...(['start', 'pause', 'resume', 'spawn', 'shift', 'rotate', 'hold'] as const),
  ...(['hardDrop', 'lock', 'clear', 'levelUp', 'gameOver'] as const),
];

export function checkEventType(type: unknown): void {
  checkOneOf('the type in useTetrisEvent()', type ?? null, EVENT_TYPES);
}

export function checkSelector(selector: unknown): void {
  if (typeof selector === 'function') return;
  refuse('the selector in useTetrisState()', 'a function such as (state) => state.score', selector);
}
