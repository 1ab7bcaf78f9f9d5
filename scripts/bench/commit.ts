import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';

const RELEASES = 'tests/fixtures/releases';

function git(...words: string[]): Buffer {
  return execFileSync('git', words, { maxBuffer: Infinity, stdio: ['ignore', 'pipe', 'ignore'] });
}

/** The full name of a commit, branch or tag, if git knows it. */
export function commitNamed(name: string): string | undefined {
  try {
    return String(git('rev-parse', '--verify', '--end-of-options', `${name}^{commit}`)).trim();
  } catch {
    return undefined;
  }
}

/** Leaves a commit's source in the folder, and its build in `dist`: a release as it was published, or else a new one. */
export function checkOut(commit: string, folder: string): void {
  const dist = join(folder, 'dist');
  mkdirSync(dist, { recursive: true });
  execFileSync('tar', ['-x', '-C', folder], { input: git('archive', commit) });
  symlinkSync(realpathSync('node_modules'), join(folder, 'node_modules'), 'junction');
  const release = join(RELEASES, `${commit.slice(0, 7)}.tar.gz`);
  if (existsSync(release)) execFileSync('tar', ['-xzf', release, '-C', dist]);
  else execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], { cwd: folder });
}
