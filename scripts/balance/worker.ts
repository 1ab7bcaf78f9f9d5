import { parentPort, workerData } from 'node:worker_threads';
import { seedsUpTo } from './row.ts';
import { ROWS } from './rows.ts';
import { joinThreads, type Seat } from './threads.ts';

export interface Job extends Seat {
  readonly rows: readonly string[];
  /** For every row, in place of its own count. */
  readonly seeds: number | undefined;
}

const job: Job = workerData;
joinThreads(job);
for (const [row, seeds] of job.rows.flatMap((name) => (ROWS[name] ? [ROWS[name]] : []))) {
  parentPort?.postMessage(row(seedsUpTo(job.seeds ?? seeds)));
}
