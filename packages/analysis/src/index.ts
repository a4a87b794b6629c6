export { createBot, suggestMoves } from './suggest.ts';
export type { Bot, BotOptions } from './suggest.ts';
export { fewestPresses, type Press } from './finesse.ts';
