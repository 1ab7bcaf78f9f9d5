import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** The package's version and a digest of the source, so that two releases never look the same. */
export function version(): string {
  const digest = createHash('sha256');
  for (const name of readdirSync('src', { recursive: true, encoding: 'utf8' }).sort()) {
    const path = join('src', name);
    if (statSync(path).isFile()) digest.update(readFileSync(path));
  }
  const release = process.env.SENJA_VERSION ?? JSON.parse(readFileSync('package.json', 'utf8')).version;
  return `${release} (${digest.digest('hex').slice(0, 7)})`;
}
