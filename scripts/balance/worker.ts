import { parentPort, workerData } from 'node:worker_threads';
import { seedsUpTo } from './row.ts';
import { ROWS } from './rows.ts';
import { joinThreads, type Seat } from './threads.ts';

export interface Job extends Seat {
  readonly rows: readonly string[];
  readonly seeds: number;
}

const job: Job = workerData;
joinThreads(job);
for (const name of job.rows) parentPort?.postMessage(ROWS[name]?.(seedsUpTo(job.seeds)));
