import { findBotMark } from './bot-mark.ts';
import { checkSubmission } from './check.ts';

/** What the worker can do. Each is pure, and takes one argument. */
export const TASKS = { checkSubmission, findBotMark };

export type TaskName = keyof typeof TASKS;
