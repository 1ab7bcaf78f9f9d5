// Prints a Markdown table of every measure, or of those named: `npm run bench -- launch taps --rounds 15`.
// With `--against 8559d48`, that commit is measured in turn with the working tree.
import { loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { choose } from '../choose.ts';
import { bytes } from './bytes.ts';
import { careerAge } from './career-age.ts';
import { careerFrames } from './career-frames.ts';
import { careerLaunch } from './career-launch.ts';
import { careerRules } from './career-rules.ts';
import { commitNamed } from './commit.ts';
import { conditions } from './conditions.ts';
import { earlierSaves } from './earlier.ts';
import { firstVisit } from './first-visit.ts';
import { heap } from './heap.ts';
import { filing, transfer } from './history.ts';
import { installedLaunch } from './launch.ts';
import type { Figure, Measure } from './measure.ts';
import { careerLaunchProcessor, careerProcessor, launchProcessor } from './processor.ts';
import { reload } from './reload.ts';
import { review } from './review.ts';
import { layoutShift } from './shift.ts';
import { withSites } from './sites.ts';
import { pairedTable, table } from './table.ts';
import { taps } from './taps.ts';

const MEASURES: Record<string, { measure: Measure; rounds: number; isUnslowed?: true }> = {
  'first-visit': { measure: firstVisit, rounds: 9 },
  launch: { measure: installedLaunch, rounds: 9 },
  'launch-processor': { measure: launchProcessor, rounds: 5, isUnslowed: true },
  reload: { measure: reload, rounds: 9 },
  bytes: { measure: bytes, rounds: 1 },
  taps: { measure: taps, rounds: 3 },
  shift: { measure: layoutShift, rounds: 3 },
  heap: { measure: heap, rounds: 1 },
  review: { measure: review, rounds: 5 },
  filing: { measure: filing, rounds: 5 },
  transfer: { measure: transfer, rounds: 1 },
  earlier: { measure: earlierSaves, rounds: 3 },
  'career-rules': { measure: careerRules, rounds: 5, isUnslowed: true },
  'career-processor': { measure: careerProcessor, rounds: 3, isUnslowed: true },
  'career-frames': { measure: careerFrames, rounds: 3 },
  'career-launch': { measure: careerLaunch, rounds: 9 },
  'career-launch-processor': { measure: careerLaunchProcessor, rounds: 5, isUnslowed: true },
  'career-age': { measure: careerAge, rounds: 1 },
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string' }, against: { type: 'string' } },
});
const chosen = choose(MEASURES, positionals);
if (values.rounds !== undefined && !/^[1-9]\d*$/.test(values.rounds)) {
  console.error('--rounds takes a whole number above 0.');
  process.exit(2);
}

const commit = values.against === undefined ? undefined : commitNamed(values.against);
if (values.against !== undefined && !commit) {
  console.error(`--against takes a commit, and "${values.against}" is none in this repository.`);
  process.exit(2);
}

await withSites(commit, async (versions, bare) => {
  const setting = chosen.every(([, { isUnslowed }]) => isUnslowed) ? 'No slowdown.' : await conditions(bare);
  const sides = versions.map((sites) => ({ sites, figures: [] as Figure[] }));
  for (const [name, { measure, rounds: usual }] of chosen) {
    const rounds = Number(values.rounds ?? usual);
    console.error(`${name} × ${rounds}`);
    for (let round = 0; round < rounds; round++) {
      // Each goes first as often as the other, so that a drift in the machine favours neither.
      for (const { sites, figures } of round % 2 ? sides.toReversed() : sides) figures.push(...(await measure(sites)));
    }
  }
  const [ours = [], theirs = []] = sides.map(({ figures }) => figures);
  const result = commit ? pairedTable(ours, theirs, commit.slice(0, 7)) : table(ours);
  console.log(`\n${result}\n\n${setting} Load average at the end: ${loadavg()[0]?.toFixed(1)}.`);
});
