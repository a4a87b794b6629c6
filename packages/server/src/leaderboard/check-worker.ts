import { parentPort } from 'node:worker_threads';
import { checkSubmission, type Submission } from './check.ts';

parentPort!.on('message', (submission: Submission) => parentPort!.postMessage(checkSubmission(submission)));
