import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function onPath(...programs: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return programs.flatMap((program) => folders.map((folder) => join(folder, program))).find(existsSync);
}

export function aptInstall(...packages: string[]): void {
  if (!onPath('apt-get')) throw new Error(`Please install ${packages.join(', ')}: this system has no apt-get.`);
  const sudo = process.getuid?.() === 0 ? [] : ['sudo'];
  for (const command of [['update'], ['install', '-y', '--no-install-recommends', ...packages]]) {
    const [program = '', ...rest] = [...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...command];
    execFileSync(program, rest, { stdio: 'inherit' });
  }
}

/** The path of a program, after installing its packages if it is missing. */
export function debianProgram(program: string, ...packages: string[]): string {
  if (!onPath(program)) aptInstall(...packages);
  const path = onPath(program);
  if (!path) throw new Error(`Installing ${packages.join(', ')} did not put ${program} on PATH.`);
  return path;
}
