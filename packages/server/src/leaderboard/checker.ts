import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Result } from '@kostky/rules';
import { Refusal } from '../refusal.ts';
import { checkSubmission, type CheckedGame, type Submission } from './check.ts';

/** A few milliseconds of work, and about five minutes of quick play. */
const LONGEST_INLINE = 10_000;
/** How much text may wait for the worker: some seconds of its time. */
const MOST_WAITING = 16_000_000;

export interface Checker {
  check(submission: Submission): Promise<Result<CheckedGame>>;
  close(): Promise<void>;
}

/** Checks short games at once. Long ones take turns in a worker, so that they hold up no request and no match. */
export function createChecker(): Checker {
  let worker: Worker | undefined;
  let lastTurn: Promise<unknown> = Promise.resolve();
  let waiting = 0;

  async function askWorker(submission: Submission): Promise<Result<CheckedGame>> {
    // The host's own flags, such as --input-type, may not suit a worker.
    const asked = (worker ??= new Worker(new URL('./check-worker.js', import.meta.url), { execArgv: [] }));
    asked.postMessage(submission);
    try {
      return (await once(asked, 'message'))[0];
    } catch (error) {
      worker = undefined;
      throw error;
    } finally {
      waiting -= submission.body.length;
      asked.unref();
    }
  }

  return {
    async check(submission) {
      const { length } = submission.body;
      if (length <= LONGEST_INLINE) return checkSubmission(submission);
      if (waiting > MOST_WAITING) {
        throw new Refusal(
          429,
          'busy',
          'Too many long games wait to be checked. Send it again later.',
          10_000,
        );
      }
      waiting += length;
      const turn = lastTurn.then(() => askWorker(submission));
      lastTurn = turn.catch(() => {});
      return turn;
    },
    async close() {
      await lastTurn;
      await worker?.terminate();
    },
  };
}
