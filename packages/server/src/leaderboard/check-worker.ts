import { parentPort } from 'node:worker_threads';
import { TASKS, type TaskName } from './check-tasks.ts';

parentPort!.on('message', ([name, input]: [TaskName, never]) => parentPort!.postMessage(TASKS[name](input)));
