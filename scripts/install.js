// Installs the dependencies unless they already match the lock file. Plain Node: it runs before anything else exists.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @param {string} path @returns {Record<string, { version?: string, optional?: boolean }>} */
function packagesIn(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const lacking = Object.entries(packagesIn('package-lock.json')).some(
  ([path, { version, optional }]) => path && !optional && (installed[path]?.version !== version || !existsSync(path)),
);

// The flags undo what an outer `npm install --global` or `npm pack --dry-run` hands down.
if (lacking) {
  execSync('npm ci --include=dev --ignore-scripts --global=false --dry-run=false', { stdio: ['ignore', 2, 2] });
}
