export { createBot, suggestMoves } from './suggest.ts';
export type { Bot, BotOptions } from './suggest.ts';
