import { execSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';

const SOURCES = [
  'src',
  'public',
  'scripts',
  'index.html',
  'manifest.webmanifest',
  'package.json',
  'tsconfig.json',
  'vite.config.ts',
];

/** Every file under a folder, by its path from there. */
export function filesIn(folder: string, pattern: RegExp): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => pattern.test(path));
}

/** Builds version 99.0.0 from a copy of the project in which one sentence differs, and gives the build's folder. */
export function buildReworded(folder: string, sentence: string, reworded: string): string {
  for (const name of SOURCES) cpSync(name, join(folder, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');

  const holders = filesIn('src', /\.tsx?$/)
    .map((path) => join(folder, 'src', path))
    .filter((path) => readFileSync(path, 'utf8').includes(sentence));
  if (holders.length !== 1) throw new Error(`${holders.length} source files hold "${sentence}".`);
  writeFileSync(holders[0], readFileSync(holders[0], 'utf8').replace(sentence, reworded));

  execSync('npx vite build --logLevel error', {
    cwd: folder,
    env: { ...process.env, NODE_ENV: 'production', SENJA_VERSION: '99.0.0' },
  });
  return join(folder, 'dist');
}
