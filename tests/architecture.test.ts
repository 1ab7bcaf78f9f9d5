import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const files = readdirSync('src', { recursive: true })
  .map((name) => posix.join('src', ...name.split(/[\\/]/)))
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => ({ path, code: readFileSync(path, 'utf8') }));

const imports = files.flatMap(({ path, code }) =>
  [...code.matchAll(/^(?:import|export) (type )?(?:[^;']*? from )?'(\.[^']+)'/gm)].map(([, typesOnly, target]) => ({
    from: path,
    to: posix.join(posix.dirname(path), target),
    typesOnly: !!typesOnly,
  })),
);

const between = (from, to) => imports.filter((one) => from.test(one.from) && to.test(one.to));

test('text takes only types from the rules', () => {
  const taken = between(/^src\/text\//, /^src\/sim\//);
  expect(taken).not.toEqual([]);
  expect(taken.filter(({ typesOnly }) => !typesOnly)).toEqual([]);
});

test('the ten-day game and Karier do not import each other', () => {
  const tenDay = /\/(ten-day|challenge|review|history|replay)[/.]/;
  const career = /\/career[/.]/;
  expect([between(tenDay, tenDay).length, between(career, career).length]).not.toContain(0);
  expect([...between(tenDay, career), ...between(career, tenDay)]).toEqual([]);
});

test('the rules draw no luck of their own', () => {
  expect(files.filter(({ path, code }) => path.startsWith('src/sim/') && code.includes('Math.random'))).toEqual([]);
});
