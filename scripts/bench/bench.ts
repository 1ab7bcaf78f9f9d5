// Prints a Markdown table of every measure, or of those named: `npm run bench -- launch taps --rounds 15`.
import { loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { choose } from '../choose.ts';
import { bytes } from './bytes.ts';
import { careerAge } from './career-age.ts';
import { careerFrames } from './career-frames.ts';
import { careerLaunch } from './career-launch.ts';
import { careerRules } from './career-rules.ts';
import { conditions } from './conditions.ts';
import { earlierSaves } from './earlier.ts';
import { firstVisit } from './first-visit.ts';
import { heap } from './heap.ts';
import { filing, transfer } from './history.ts';
import { installedLaunch } from './launch.ts';
import type { Figure, Measure } from './measure.ts';
import { review } from './review.ts';
import { layoutShift } from './shift.ts';
import { withSites } from './sites.ts';
import { table } from './table.ts';
import { taps } from './taps.ts';

const MEASURES: Record<string, { measure: Measure; rounds: number }> = {
  'first-visit': { measure: firstVisit, rounds: 9 },
  launch: { measure: installedLaunch, rounds: 9 },
  bytes: { measure: bytes, rounds: 1 },
  taps: { measure: taps, rounds: 3 },
  shift: { measure: layoutShift, rounds: 3 },
  heap: { measure: heap, rounds: 1 },
  review: { measure: review, rounds: 5 },
  filing: { measure: filing, rounds: 5 },
  transfer: { measure: transfer, rounds: 1 },
  earlier: { measure: earlierSaves, rounds: 3 },
  'career-rules': { measure: careerRules, rounds: 1 },
  'career-frames': { measure: careerFrames, rounds: 3 },
  'career-launch': { measure: careerLaunch, rounds: 9 },
  'career-age': { measure: careerAge, rounds: 1 },
};

const { values, positionals } = parseArgs({ allowPositionals: true, options: { rounds: { type: 'string' } } });
const chosen = choose(MEASURES, positionals);
if (values.rounds !== undefined && !/^[1-9]\d*$/.test(values.rounds)) {
  console.error('--rounds takes a whole number above 0.');
  process.exit(2);
}

await withSites(async (sites) => {
  const setting = await conditions(sites.bare);
  const figures: Figure[] = [];
  for (const [name, { measure, rounds: usual }] of chosen) {
    const rounds = Number(values.rounds ?? usual);
    console.error(`${name} × ${rounds}`);
    for (let round = 0; round < rounds; round++) figures.push(...(await measure(sites)));
  }
  console.log(`\n${table(figures)}\n\n${setting} Load average at the end: ${loadavg()[0]?.toFixed(1)}.`);
});
