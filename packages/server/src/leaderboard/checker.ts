import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Result } from '@kostky/rules';
import { Refusal } from '../refusal.ts';
import type { BotMark } from '../storage/tables.ts';
import { TASKS, type TaskName } from './check-tasks.ts';
import type { CheckedGame, Submission } from './check.ts';

/** A few milliseconds of work, and about five minutes of quick play. */
const MAX_INLINE_LENGTH = 10_000;
/** How much text may wait for the worker: some seconds of its time. */
const MAX_QUEUED_LENGTH = 16_000_000;

export interface Checker {
  check(submission: Submission): Promise<Result<CheckedGame>>;
  findBotMark(replay: string): Promise<BotMark>;
  close(): Promise<void>;
}

/** Checks short games at once. Long ones are queued for a worker, so that they block no request and no match. */
export function createChecker(): Checker {
  let worker: Worker | undefined;
  let lastCheck: Promise<unknown> = Promise.resolve();
  let queuedLength = 0;

  async function runInWorker(name: TaskName, input: unknown, length: number): Promise<unknown> {
    // The host's own flags, such as --input-type, may not suit a worker.
    const current = (worker ??= new Worker(new URL('./check-worker.js', import.meta.url), { execArgv: [] }));
    current.postMessage([name, input]);
    try {
      return (await once(current, 'message'))[0];
    } catch (error) {
      worker = undefined;
      throw error;
    } finally {
      queuedLength -= length;
      current.unref();
    }
  }

  /** `length` is that of the text in `input`. */
  async function run<Name extends TaskName>(
    name: Name,
    input: Parameters<(typeof TASKS)[Name]>[0],
    length: number,
  ): Promise<ReturnType<(typeof TASKS)[Name]>> {
    if (length <= MAX_INLINE_LENGTH) return TASKS[name](input as never) as never;
    if (queuedLength > MAX_QUEUED_LENGTH) {
      throw new Refusal(429, 'busy', 'Too many long games wait to be checked. Send it again later.', 10_000);
    }
    queuedLength += length;
    const result = lastCheck.then(() => runInWorker(name, input, length));
    lastCheck = result.catch(() => {});
    return result as never;
  }

  return {
    check: (submission) => run('checkSubmission', submission, submission.body.length),
    findBotMark: (replay) => run('findBotMark', replay, replay.length),
    async close() {
      await lastCheck;
      await worker?.terminate();
    },
  };
}
