// Prints the balance table, or the rows named, and fails where one doesn't hold: `npm run balance -- markups --seeds 50`.

import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { choose } from '../choose.ts';
import { bundled } from './bundled.ts';
import type { Finding } from './row.ts';
import { ROWS } from './rows.ts';
import type { Job } from './worker.ts';

function print(findings: readonly Finding[]): void {
  for (const { player, must, measured, holds, guard } of findings) {
    const miss = guard ? `**no**; ${guard.holds ? 'still' : '**nor**'} ${guard.must}` : '**no**';
    console.log(`| ${player} | ${must} | ${measured} | ${holds ? 'yes' : miss} |`);
    if (!holds && !guard?.holds) process.exitCode = 1;
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seeds: { type: 'string' } },
});
if (values.seeds !== undefined && !/^[1-9]\d*$/.test(values.seeds)) {
  console.error('--seeds takes a whole number above 0.');
  process.exit(2);
}
const seeds = values.seeds ? Number(values.seeds) : undefined;
const rows = choose(ROWS, positionals).map(([name]) => name);

const script = await bundled(new URL('worker.ts', import.meta.url));
const meetings = new Int32Array(new SharedArrayBuffer(availableParallelism() * Int32Array.BYTES_PER_ELEMENT));

console.log('| Player | Must | Measured | Holds |\n|---|---|---|---|');
for (const thread of meetings.keys()) {
  const workerData: Job = { thread, meetings, rows, seeds };
  // A day makes much short-lived garbage, which a larger nursery sweeps less often.
  const resourceLimits = { maxYoungGenerationSizeMb: 192 };
  const worker = new Worker(script, { eval: true, execArgv: [], workerData, resourceLimits });
  // All come to the same findings.
  if (thread === 0) worker.on('message', print);
}
