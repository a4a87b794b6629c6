import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Result } from '@kostky/rules';
import { Refusal } from '../refusal.ts';
import { checkSubmission, type CheckedGame, type Submission } from './check.ts';

/** A few milliseconds of work, and about five minutes of quick play. */
const MAX_INLINE_LENGTH = 10_000;
/** How much text may wait for the worker: some seconds of its time. */
const MAX_QUEUED_LENGTH = 16_000_000;

export interface Checker {
  check(submission: Submission): Promise<Result<CheckedGame>>;
  close(): Promise<void>;
}

/** Checks short games at once. Long ones are queued for a worker, so that they block no request and no match. */
export function createChecker(): Checker {
  let worker: Worker | undefined;
  let lastCheck: Promise<unknown> = Promise.resolve();
  let queuedLength = 0;

  async function checkInWorker(submission: Submission): Promise<Result<CheckedGame>> {
    // The host's own flags, such as --input-type, may not suit a worker.
    const current = (worker ??= new Worker(new URL('./check-worker.js', import.meta.url), { execArgv: [] }));
    current.postMessage(submission);
    try {
      return (await once(current, 'message'))[0];
    } catch (error) {
      worker = undefined;
      throw error;
    } finally {
      queuedLength -= submission.body.length;
      current.unref();
    }
  }

  return {
    async check(submission) {
      const { length } = submission.body;
      if (length <= MAX_INLINE_LENGTH) return checkSubmission(submission);
      if (queuedLength > MAX_QUEUED_LENGTH) {
        throw new Refusal(
          429,
          'busy',
          'Too many long games wait to be checked. Send it again later.',
          10_000,
        );
      }
      queuedLength += length;
      const result = lastCheck.then(() => checkInWorker(submission));
      lastCheck = result.catch(() => {});
      return result;
    },
    async close() {
      await lastCheck;
      await worker?.terminate();
    },
  };
}
