import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundled } from '../balance/bundled.ts';
import type { Sites } from './measure.ts';

const MODULES = [
  'src/sim/career/actions.ts',
  'src/sim/career/step.ts',
  'src/saves/career/format.ts',
  'scripts/balance/hand.ts',
  'scripts/balance/players.ts',
];

export type Rules = typeof import('../../src/sim/career/actions.ts') &
  typeof import('../../src/sim/career/step.ts') &
  typeof import('../../src/saves/career/format.ts') &
  typeof import('../balance/hand.ts') &
  typeof import('../balance/players.ts');

async function load(source: string): Promise<Rules> {
  const folder = mkdtempSync(join(tmpdir(), 'senja-rules-'));
  const [entry, script] = [join(folder, 'entry.js'), join(folder, 'rules.cjs')];
  try {
    writeFileSync(entry, MODULES.map((path) => `export * from ${JSON.stringify(join(source, path))};`).join('\n'));
    writeFileSync(script, await bundled(pathToFileURL(entry)));
    return (await import(pathToFileURL(script).href)).default;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const loaded = new Map<string, Promise<Rules>>();

/** A version's own rules, save format and scripted players, bundled as the game's are. */
export function rulesOf({ source }: Sites): Promise<Rules> {
  const rules = loaded.get(source) ?? load(source);
  loaded.set(source, rules);
  return rules;
}
